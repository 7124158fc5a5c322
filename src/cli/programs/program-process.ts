// One running process of a program: writes lines to it, reads lines from it within limits, and ends it with its children.

import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { basename, dirname, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fail, ok, type Result } from "../../kernel/result.ts";
import { errorMessage } from "../errors.ts";
import { printable } from "../terminal.ts";
import { excerptOf, type Fault } from "./fault.ts";
import { commandLineOf } from "./program-file.ts";

const MAX_LINE_LENGTH = 100_000;
const LOG_LINES = 20;
const LOG_LENGTH = 8000;
/** A line of a stack trace that is inside Node. Those would push the error itself out of a short log. */
const NODE_FRAME = /^\s+at (.*\()?node:/;
/** How long a process gets to exit by itself, and a killed one to close its streams. */
const EXIT_MS = 1000;
/** A process group lets us end whatever the program has started. Windows has none, but ends a process's children with it. */
const HAS_GROUPS = process.platform !== "win32";
/** With these, Python sends each line at once, speaks UTF-8 on any system, and leaves no cache in the bots' folder. */
const PYTHON_SETTINGS = { PYTHONUNBUFFERED: "1", PYTHONUTF8: "1", PYTHONDONTWRITEBYTECODE: "1" };

const linesOf = (text: string): string[] => text.split(/\r?\n/).map((line) => line.replaceAll("\t", "    "));

export class ProgramProcess {
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #closed: Promise<unknown>;
  /** What the process has written, and `readLine` has not yet returned. */
  #output = "";
  #log = "";
  #exitFault: Fault | undefined;
  #onChange = (): void => {};

  /** The program runs in its own folder, so that it finds the files beside it. */
  constructor(path: string, { showLogs }: { readonly showLogs?: boolean }) {
    const [command, ...args] = commandLineOf(resolve(path));
    const env = { ...process.env, ...PYTHON_SETTINGS };
    const child = spawn(command, args, { cwd: dirname(path), env, detached: HAS_GROUPS });
    this.#child = child;
    child.on("error", (error) => {
      this.#exitFault = { kind: "not-started", cause: `${basename(command)}: ${errorMessage(error)}` };
    });
    // The program's own children would keep its streams open.
    child.on("exit", () => this.#killGroup());
    this.#closed = new Promise((done) =>
      child.on("close", (code, signal) => {
        this.#exitFault ??= { kind: "crash", status: code ?? String(signal) };
        this.#onChange();
        done(undefined);
      }),
    );
    // A write fails only when the process is gone, which `readLine` reports.
    child.stdin.on("error", () => {});
    child.stdout.setEncoding("utf8").on("data", (text: string) => {
      this.#output += text;
      if (this.#output.length > MAX_LINE_LENGTH) child.stdout.pause();
      this.#onChange();
    });
    child.stderr.setEncoding("utf8").on("data", (text: string) => {
      this.#log = (this.#log + text).slice(-LOG_LENGTH);
      if (showLogs) process.stderr.write(linesOf(text).map(printable).join("\n"));
    });
  }

  /** The last lines of its standard error. */
  get log(): string[] {
    const text = this.#log.trimEnd();
    return text === ""
      ? []
      : linesOf(text)
          .filter((line) => !NODE_FRAME.test(line))
          .slice(-LOG_LINES)
          .map(excerptOf);
  }

  send(message: object): void {
    this.#child.stdin.write(`${JSON.stringify(message)}\n`);
  }

  readLine(seconds: number): Promise<Result<string, Fault>> {
    return new Promise((done) => {
      const finish = (result: Result<string, Fault>): void => {
        clearTimeout(timer);
        if (this.#onChange === check) this.#onChange = () => {};
        done(result);
      };
      const check = (): void => {
        const result = this.#takeLine();
        if (result) finish(result);
      };
      // Node runs timers before it reads. If this process was held up, an answer that came in time is read first.
      const timer = setTimeout(() => setImmediate(finish, fail({ kind: "silence", seconds })), seconds * 1000);
      this.#onChange = check;
      check();
    });
  }

  /** Ends the program's input, and kills the process if it does not then exit. */
  async close(): Promise<void> {
    this.#child.stdin.end();
    await this.#waitForClose();
    await this.kill();
  }

  async kill(): Promise<void> {
    const { exitCode, signalCode, stdin, stdout, stderr } = this.#child;
    if (exitCode === null && signalCode === null) this.#killGroup();
    stdout.destroy();
    await this.#waitForClose();
    stdin.destroy();
    stderr.destroy();
  }

  #takeLine(): Result<string, Fault> | undefined {
    const end = this.#output.indexOf("\n");
    if ((end < 0 ? this.#output.length : end) > MAX_LINE_LENGTH)
      return fail({ kind: "long-line", count: MAX_LINE_LENGTH });
    if (this.#output.length - end <= MAX_LINE_LENGTH + 1) this.#child.stdout.resume();
    if (end < 0) return this.#exitFault && fail(this.#exitFault);
    const line = this.#output.slice(0, end);
    this.#output = this.#output.slice(end + 1);
    return ok(line.trim());
  }

  #waitForClose(): Promise<unknown> {
    return Promise.race([this.#closed, sleep(EXIT_MS, undefined, { ref: false })]);
  }

  #killGroup(): void {
    const { pid } = this.#child;
    try {
      if (HAS_GROUPS && pid) process.kill(-pid, "SIGKILL");
      else this.#child.kill();
    } catch {
      // The group has no process left.
    }
  }
}
