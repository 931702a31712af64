// The host keeps extensions apart by a reverse domain name.

/** @param {string} name */
export const ownName = (name) => `com.github.referee.referee/${name}`;
