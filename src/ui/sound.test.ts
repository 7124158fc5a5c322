// Tests that sound resumes after the browser has suspended or interrupted it, as iOS does.

import { afterEach, expect, test, vi } from "vitest";

afterEach(() => vi.unstubAllGlobals());

/** The sound module on a device that, like iOS, resumes its audio only during a gesture. */
async function openDevice(state: string) {
  const page = new EventTarget();
  const started = [];
  let inGesture = false;
  const audioContext = {
    state,
    resume: () =>
      new Promise((resolve) => {
        started.push(resolve);
        if (!inGesture) return;
        audioContext.state = "running";
        for (const start of started.splice(0)) start();
      }),
  };
  const playSamples = vi.fn();
  vi.resetModules();
  vi.doMock("zzfx", () => ({ ZZFX: { audioContext, playSamples, buildSamples: () => [0] } }));
  vi.stubGlobal("addEventListener", page.addEventListener.bind(page));
  vi.stubGlobal("document", { hidden: false });
  vi.stubGlobal("navigator", {});
  const { playSound, SOUNDS } = await import("./sound.ts");
  return {
    audioContext,
    playSamples,
    play() {
      playSound(SOUNDS.tap);
      return vi.dynamicImportSettled();
    },
    tap() {
      inGesture = true;
      page.dispatchEvent(new Event("touchend"));
      inGesture = false;
    },
  };
}

test("a gesture resumes suspended audio, and the sounds that were missed are not played late", async () => {
  const device = await openDevice("suspended");
  await device.play();
  await device.play();
  device.tap();
  expect(device.audioContext.state).toBe("running");
  await device.play();
  expect(device.playSamples).toHaveBeenCalledTimes(1);
});

test("a gesture resumes audio that was interrupted", async () => {
  const device = await openDevice("running");
  await device.play();
  device.audioContext.state = "interrupted";
  device.tap();
  expect(device.audioContext.state).toBe("running");
  await device.play();
  expect(device.playSamples).toHaveBeenCalledTimes(2);
});
