// Renders every sound effect and every piece of music to a WAV file in `test-results`, and checks its level and length.
import { readFileSync, writeFileSync } from "node:fs";
import { transformWithOxc } from "vite";
import { games } from "../../src/catalog/games.ts";
import { COMMON_SOUNDS } from "../../src/ui/sound/common-sounds.ts";
import { delayed } from "../../src/ui/sound/compose.ts";
import { loopOf } from "../../src/ui/sound/music.ts";
import { expect, test } from "./testing/fixtures.ts";

const SAMPLE_RATE = 32_000;
const SYNTH = "src/ui/sound/synth.ts";

/** Runs in the page. Returns 16-bit samples in base 64, and their peak and their loudest 50 ms in decibels. */
async function render({ synth, sound, sampleRate }) {
  const { scheduleSound } = await import(`data:text/javascript,${encodeURIComponent(synth)}`);
  const end = Math.max(...sound.map(({ at = 0, seconds }) => at + seconds));
  const context = new OfflineAudioContext(1, Math.ceil((end + 0.1) * sampleRate), sampleRate);
  // A node costs time from the moment it exists, so the voices are scheduled a second at a time.
  const schedule = (second) =>
    scheduleSound(
      context.destination,
      sound.filter(({ at = 0 }) => Math.floor(at) === second),
      0,
    );
  schedule(0);
  for (let second = 1; second < end; second++)
    context.suspend(second - 0.1).then(() => {
      schedule(second);
      context.resume();
    });
  const samples = (await context.startRendering()).getChannelData(0);
  const window = sampleRate / 20;
  let [peak, loudest, sum, last] = [0, 0, 0, 0];
  samples.forEach((sample, index) => {
    sum += sample ** 2 - (samples[index - window] ?? 0) ** 2;
    [peak, loudest] = [Math.max(peak, Math.abs(sample)), Math.max(loudest, sum / window)];
    if (Math.abs(sample) > 0.001) last = index;
  });
  const pcm = new Uint8Array(Int16Array.from(samples, (sample) => sample * 32_767).buffer);
  const base64 = btoa(Array.from(pcm, (byte) => String.fromCharCode(byte)).join(""));
  return { base64, peakDb: 20 * Math.log10(peak), loudestDb: 10 * Math.log10(loudest), seconds: last / sampleRate };
}

function toWav(pcm: Buffer) {
  const header = Buffer.from("RIFF....WAVEfmt ....................data....");
  const fields = {
    4: 36 + pcm.length,
    16: 16,
    20: 0x10001,
    24: SAMPLE_RATE,
    28: 2 * SAMPLE_RATE,
    32: 0x100002,
    40: pcm.length,
  };
  for (const [offset, value] of Object.entries(fields)) header.writeUInt32LE(value, Number(offset));
  return Buffer.concat([header, pcm]);
}

const LIMITS = {
  effect: { peakDb: [-26, -1], loudestDb: [-36, -9], seconds: [0.02, 2.5] },
  music: { peakDb: [-16, -2], loudestDb: [-24, -11], seconds: [15, 75] },
};

async function expectWithinLimits(page, name, sound, limits) {
  const { code: synth } = await transformWithOxc(readFileSync(SYNTH, "utf8"), SYNTH);
  const { base64, ...measured } = await page.evaluate(render, { synth, sound, sampleRate: SAMPLE_RATE });
  writeFileSync(test.info().outputPath(`${name}.wav`), toWav(Buffer.from(base64, "base64")));
  const outside = Object.entries(limits).filter(
    ([what, [low, high]]) => !(measured[what] >= low && measured[what] <= high),
  );
  expect
    .soft(
      outside.map(([what, range]) => `${what} is ${measured[what].toFixed(2)}, not in [${range}]`),
      name,
    )
    .toEqual([]);
}

test("the common sounds are audible and short, and none clips", { tag: "@laptop" }, async ({ page }) => {
  for (const [name, sound] of Object.entries(COMMON_SOUNDS)) await expectWithinLimits(page, name, sound, LIMITS.effect);
});

for (const { id } of games) {
  test(`the sounds and the music of ${id} are audible, and none clips`, { tag: "@laptop" }, async ({ page }) => {
    const { SOUNDS } = await import(`../../src/games/${id}/screens/sounds.ts`);
    for (const [name, sound] of Object.entries(SOUNDS)) await expectWithinLimits(page, name, sound, LIMITS.effect);
    const { music } = await import(`../../src/games/${id}/screens/music.ts`);
    const loop = loopOf(music).flatMap((sound, step) => delayed(sound, step * music.stepSeconds));
    await expectWithinLimits(page, "music", loop, LIMITS.music);
  });
}
