import { EventEmitter, once } from "node:events";
import { accepted } from "../../src/kernel/testing/random-play.ts";
import { openSocket } from "../../src/protocol/socket.ts";

/** A socket to a match without the client's checks: it sends what it is given, and never comes back. */
export async function rawSocket({ api, match, token }) {
  const events = new EventEmitter();
  const heard = { answers: [], notices: [], play: undefined, seating: undefined, closed: false };
  const opened = await openSocket(api, match, token, {
    onUpdate({ answers = [], notice, play = heard.play, seating = heard.seating }) {
      heard.answers.push(...answers);
      if (notice) heard.notices.push(notice);
      events.emit("change", Object.assign(heard, { play, seating }));
    },
    onClose: () => events.emit("change", Object.assign(heard, { closed: true })),
  });
  const socket = accepted(opened, "A socket");
  async function until(condition) {
    while (!condition(heard)) await once(events, "change");
    return heard;
  }
  await until(({ seating }) => seating);
  return {
    until,
    close: socket.close,
    send: (message) => socket.send(Buffer.from(typeof message === "string" ? message : JSON.stringify(message))),
  };
}
