// What a site's owner may set.

/**
 * The STUN and TURN servers for pairing by codes, such as `[{ urls: "stun:stun.example.org" }]`.
 * Without any, no server is contacted, and the devices must be on one network.
 * @type {RTCIceServer[]}
 */
export const ICE_SERVERS = [];

/**
 * The MQTT brokers through which guests enter a room, such as `["wss://relay.example.org/mqtt"]`.
 * Without any, the host of a room is asked to choose one.
 * @type {string[]}
 */
export const RELAYS = [];
