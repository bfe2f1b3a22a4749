// What a site's owner may set.

/**
 * The STUN and TURN servers for playing together, such as `[{ urls: "stun:stun.example.org" }]`.
 * Without any, no server is contacted, and the devices must be on one network.
 * @type {RTCIceServer[]}
 */
export const ICE_SERVERS = [];
