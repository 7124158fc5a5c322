// Tests when sounds and music play: on a device that suspends its audio as iOS does, in a hidden tab, and at each volume.

import { afterEach, expect, test, vi } from "vitest";

afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

const BEEP = [{ wave: "sine", hz: 440, gain: 0.2, seconds: 0.1 }];
const MUSIC = { stepSeconds: 0.25, parts: [{ instrument: () => BEEP, notes: "x x x x" }] };

/** The sound modules on a device that, like iOS, resumes its audio only during a gesture. */
async function openDevice(state: string, stored = {}) {
  vi.useFakeTimers();
  const page = new EventTarget();
  const document = Object.assign(new EventTarget(), { hidden: false });
  const waiting = [];
  let inGesture = false;
  const node = () => ({ context, connect() {}, gain: { value: 1, setTargetAtTime: fade } });
  const fade = vi.fn();
  const context = {
    state,
    get currentTime() {
      return performance.now() / 1000;
    },
    createGain: node,
    resume: () =>
      new Promise((resolve) => {
        waiting.push(resolve);
        if (!inGesture) return;
        context.state = "running";
        for (const start of waiting.splice(0)) start();
      }),
  };
  const scheduleSound = vi.fn();
  vi.resetModules();
  vi.doMock("./synth.ts", () => ({ scheduleSound }));
  vi.stubGlobal("AudioContext", new Proxy(class {}, { construct: () => context }));
  vi.stubGlobal("DynamicsCompressorNode", new Proxy(class {}, { construct: node }));
  vi.stubGlobal("addEventListener", page.addEventListener.bind(page));
  vi.stubGlobal("document", document);
  vi.stubGlobal("navigator", { userActivation: { hasBeenActive: true } });
  vi.stubGlobal("localStorage", { getItem: () => JSON.stringify(stored), setItem() {} });
  return {
    ...(await import("./play-sound.ts")),
    ...(await import("./play-music.ts")),
    ...(await import("./volume.ts")),
    context,
    fade,
    /** Returns how many sounds are scheduled during the next `ms`. */
    async soundsDuring(ms) {
      await vi.advanceTimersByTimeAsync(ms);
      return scheduleSound.mock.calls.splice(0).length;
    },
    tap() {
      inGesture = true;
      page.dispatchEvent(new Event("touchend"));
      inGesture = false;
    },
    setHidden(hidden) {
      document.hidden = hidden;
      document.dispatchEvent(new Event("visibilitychange"));
    },
  };
}

test.each(["suspended", "interrupted"])("a gesture resumes %s audio, and missed sounds are dropped", async (state) => {
  const device = await openDevice(state);
  device.playSound(BEEP);
  expect(await device.soundsDuring(1000)).toBe(0);
  device.playSound(BEEP);
  device.tap();
  expect(await device.soundsDuring(0)).toBe(1);
});

test("music fades out in a hidden tab, comes back with it, and stops when told", async () => {
  const device = await openDevice("running");
  const stop = device.playMusic(MUSIC);
  expect(await device.soundsDuring(2000)).toBeGreaterThan(0);
  device.setHidden(true);
  expect([device.fade.mock.calls.length, await device.soundsDuring(2000)]).toEqual([1, 0]);
  device.setHidden(false);
  expect(await device.soundsDuring(2000)).toBeGreaterThan(0);
  stop();
  expect([device.fade.mock.calls.length, await device.soundsDuring(2000)]).toEqual([2, 0]);
});

test("a higher tempo plays more notes in the same time", async () => {
  const device = await openDevice("running");
  device.playMusic(MUSIC);
  await device.soundsDuring(2000);
  expect(await device.soundsDuring(4000)).toBe(16);
  device.setMusicTempo(2);
  await device.soundsDuring(2000);
  expect(await device.soundsDuring(4000)).toBe(32);
});

test("the two volumes are separate, and muted music comes back at the volume that it had", async () => {
  const device = await openDevice("running", { "volume.music": 0.3 });
  device.toggleMusic();
  device.playMusic(MUSIC);
  device.playSound(BEEP);
  expect(await device.soundsDuring(2000)).toBe(1);
  device.toggleMusic();
  expect(device.volumeOf("music")).toBe(0.3);
});

test("someone who turned the sound off in the first release hears neither effects nor music", async () => {
  const device = await openDevice("running", { sound: false });
  device.playMusic(MUSIC);
  device.playSound(BEEP);
  expect(await device.soundsDuring(2000)).toBe(0);
});
