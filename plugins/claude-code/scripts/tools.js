// Part of the mod that runs inside Claude Code. 2.1.358 starts a turn without waiting for its MCP servers, so a first
// prompt that comes at once, as a worker's task does, would find none of Belay's tools.

/** A server that takes longer than this to start joins a later request. */
const CONNECT_MS = 8000;

export function register(on) {
  let hasWaited = false;
  on('prompt.submit', async ($, event, next) => {
    if (!hasWaited) await Promise.race([$.mcp.connect('belay'), $.clock.sleep(CONNECT_MS)]).catch(() => undefined);
    hasWaited = true;
    return next(event);
  });
}
