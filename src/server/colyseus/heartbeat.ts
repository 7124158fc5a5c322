// Finds the sockets whose network is gone, which do not close by themselves.

const SILENCE_MS = 4000;
const MAX_UNANSWERED_PINGS = 2;

interface Socket {
  on(event: "message" | "pong" | "close", listener: () => void): unknown;
  ping(): void;
  terminate(): void;
}

/**
 * Pings a socket whenever it has been silent for a while, and ends it if it stays silent. Colyseus's own heartbeat pings
 * every socket at the same moment, which holds up all matches when there are thousands.
 */
export function watchSocket(socket: Socket): void {
  let unanswered = 0;
  const timer = setInterval(() => {
    if (unanswered++ < MAX_UNANSWERED_PINGS) socket.ping();
    else socket.terminate();
  }, SILENCE_MS).unref();
  const onHeard = (): void => {
    unanswered = 0;
    timer.refresh();
  };
  socket.on("message", onHeard);
  socket.on("pong", onHeard);
  socket.on("close", () => clearInterval(timer));
}
