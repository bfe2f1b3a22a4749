// Takes the place of www/net/relay/library.js. A bundler can follow this import, and keeps it apart.

// @ts-expect-error The build resolves it.
export const fetchLibrary = () => import("#relay-library");
