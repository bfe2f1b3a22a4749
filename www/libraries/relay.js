export { chacha20poly1305 } from "@noble/ciphers/chacha.js";
export { bytesToHex, concatBytes, equalBytes } from "@noble/ciphers/utils.js";
export { x25519 } from "@noble/curves/ed25519.js";
export { hkdf } from "@noble/hashes/hkdf.js";
export { hmac } from "@noble/hashes/hmac.js";
export { sha256 } from "@noble/hashes/sha2.js";
export { randomBytes, utf8ToBytes } from "@noble/hashes/utils.js";
export { connect } from "mqtt";
export { combine, split } from "shamir-secret-sharing";
