// The client's connection to one online match. It reconnects after any loss, sends unanswered moves again, and keeps
// the latest state that the server has sent.

import type { Refusal } from "../kernel/game.ts";
import type { LogLine } from "../kernel/position.ts";
import type { Api } from "./api.ts";
import { MAX_MESSAGE_BYTES } from "./limits.ts";
import { type ChatLine, type Command, isRecorded, type PlayState, type Seating, type Update } from "./messages.ts";
import { openSocket, type Socket } from "./socket.ts";

const FIRST_RETRY_MS = 150;
const LONGEST_RETRY_MS = 4000;
/** A socket that has lost its network does not close. It is pinged after this much silence, and dropped after twice as much. */
const IDLE_MS = 4000;
/** The refusals after which reconnecting would not help. */
const FINAL_REFUSALS = [
  "no-such-online-match",
  "damaged-online-match",
  "too-many-spectators",
  "too-many-tabs",
  "race-under-way",
  "too-many-wrong-codes",
  "bad-origin",
  "banned",
  "access-code-needed",
  "newer-release",
  "unknown-game",
];

/** All that this client has been told of the match. Each change makes a new object. */
export interface ConnectionState {
  /** `refused` is final: the connection does not try again. */
  readonly status: "connecting" | "connected" | "refused";
  /** Why it is not connected. */
  readonly error?: Refusal;
  readonly seating?: Seating;
  /** Absent until the match starts. */
  readonly play?: PlayState;
  readonly log: readonly LogLine[];
  readonly chat: readonly ChatLine[];
}

interface PendingCommand {
  readonly command: Command;
  readonly text: string;
  readonly bytes: Uint8Array;
  readonly answer: Promise<Refusal | undefined>;
  settle(refusal: Refusal | undefined): void;
}

interface ConnectionSetup {
  readonly api: Api;
  readonly match: string;
  readonly token: string;
  /** `update` is what the server just sent, if that is the cause. */
  onChange(state: ConnectionState, update?: Update): void;
}

export class Connection {
  readonly #setup: ConnectionSetup;
  readonly #pending = new Map<number, PendingCommand>();
  #state: ConnectionState = { status: "connecting", log: [], chat: [] };
  #socket: Socket | undefined;
  #ticket = 0;
  #failures = 0;
  #notice: Refusal | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #closed = false;

  constructor(setup: ConnectionSetup) {
    this.#setup = setup;
    void this.#open();
  }

  get state(): ConnectionState {
    return this.#state;
  }

  /**
   * Settles once the server has committed or refused it. A move waits through a lost connection. One that names the
   * `length` of its view is refused while an earlier move has no answer, since that view is about to change.
   */
  send(command: Command): Promise<Refusal | undefined> {
    const { status, error, play } = this.#state;
    const waits = isRecorded(command) && play && status === "connecting" && error?.code !== "database-down";
    if (this.#closed || (status !== "connected" && !waits)) return Promise.resolve(error ?? { code: "unreachable" });
    const text = JSON.stringify(command);
    // A command that is the same as one under way, as after a double click, shares its answer.
    for (const pending of this.#pending.values()) if (pending.text === text) return pending.answer;
    if ("length" in command && [...this.#pending.values()].some((pending) => isRecorded(pending.command)))
      return Promise.resolve({ code: "move-pending" });
    const ticket = ++this.#ticket;
    const bytes = new TextEncoder().encode(JSON.stringify({ ticket, ...command }));
    if (bytes.length >= MAX_MESSAGE_BYTES - 1) return Promise.resolve({ code: "message-too-big" });
    let settle: PendingCommand["settle"] = () => {};
    const answer = new Promise<Refusal | undefined>((resolve) => {
      settle = resolve;
    });
    this.#pending.set(ticket, { command, text, bytes, answer, settle });
    if (status === "connected") this.#socket?.send(bytes);
    return answer;
  }

  /** Pings the server, and takes the connection to be lost if nothing comes back within `ms`. */
  check(ms: number): void {
    if (!this.#socket) return;
    clearTimeout(this.#timer);
    void this.send({ type: "ping" });
    this.#timer = setTimeout(() => this.#onLost(), ms);
  }

  close(): void {
    this.#closed = true;
    this.#closeSocket();
    this.#refusePending({ code: "unreachable" }, () => true);
  }

  async #open(): Promise<void> {
    const { api, match, token } = this.#setup;
    const socket = await openSocket(api, match, token, {
      onUpdate: (update) => this.#receive(update),
      onClose: () => this.#onLost(this.#notice),
    });
    if (socket.ok) this.#socket = socket.value;
    if (this.#closed) this.#closeSocket();
    else if (socket.ok) this.#resetIdleTimer();
    else this.#onLost(socket.error);
  }

  #closeSocket(): void {
    clearTimeout(this.#timer);
    this.#socket?.close();
    this.#socket = undefined;
  }

  #resetIdleTimer(): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.check(IDLE_MS), IDLE_MS);
  }

  #onLost(error: Refusal = { code: "unreachable" }): void {
    this.#closeSocket();
    const final = FINAL_REFUSALS.includes(error.code);
    this.#refusePending(error, (command) => final || !isRecorded(command));
    const wait = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.#failures++);
    // The wait is partly random, so that clients do not all come back to a restarted server at once.
    if (!final) this.#timer = setTimeout(() => this.#open(), wait * (0.5 + Math.random() / 2));
    this.#setState({ ...this.#state, status: final ? "refused" : "connecting", error });
  }

  #refusePending(refusal: Refusal, isRefused: (command: Command) => boolean): void {
    for (const [ticket, { command, settle }] of this.#pending) {
      if (isRefused(command) && this.#pending.delete(ticket)) settle(refusal);
    }
  }

  #receive(update: Update): void {
    const before = this.#state;
    const { seating = before.seating, play = before.play, chat = before.chat, answers = [] } = update;
    this.#resetIdleTimer();
    this.#notice = update.notice;
    this.#ticket = Math.max(this.#ticket, play?.ticket ?? 0);
    const overtaken = play?.ticket !== before.play?.ticket && !this.#pending.has(play?.ticket ?? 0);
    const settled = answers.flatMap(({ ticket, refusal }) => {
      const pending = this.#pending.get(ticket);
      this.#pending.delete(ticket);
      return pending ? [() => pending.settle(refusal)] : [];
    });
    if (update.seating && before.status !== "connected") {
      this.#failures = 0;
      // Another tab has played since, so these moves were meant for a position that is gone.
      if (overtaken) this.#refusePending({ code: "out-of-date" }, () => true);
      for (const { bytes } of this.#pending.values()) this.#socket?.send(bytes);
    }
    if (update.seating || update.play || update.chat || update.pointed) {
      const { from = Number.POSITIVE_INFINITY, lines = [] } = update.play ?? {};
      const log = update.play ? [...before.log.filter(({ index }) => index < from), ...lines] : before.log;
      this.#setState({ status: "connected", seating, play, log, chat }, update);
    }
    for (const settle of settled) settle();
  }

  #setState(state: ConnectionState, update?: Update): void {
    this.#state = state;
    this.#setup.onChange(state, update);
  }
}
