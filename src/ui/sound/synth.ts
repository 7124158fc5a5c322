// The synthesiser. A sound is plain data, a list of voices, and this file turns it into Web Audio nodes.

/** One tone or one burst of noise. It rises to its `gain`, holds it, and fades out. Times are in seconds. */
export interface Voice {
  readonly wave: "sine" | "triangle" | "square" | "sawtooth" | "noise";
  /** The pitch of a tone. For noise, the middle of the band of frequencies that is heard. */
  readonly hz: number;
  /** The frequency that `hz` slides to, by the end of the voice. */
  readonly toHz?: number;
  /** The peak level, where 1 is the loudest that a speaker can play. */
  readonly gain: number;
  /** When the voice starts, from the start of its sound. */
  readonly at?: number;
  /** The whole length of the voice, including its `attack` and `hold`. */
  readonly seconds: number;
  readonly attack?: number;
  readonly hold?: number;
  /** Softens a tone by cutting the frequencies above this multiple of its pitch. */
  readonly brightness?: number;
  /** How narrow the band of a noise is: 0.5 is a roar, and 10 a whistle. */
  readonly resonance?: number;
}

export type Sound = readonly Voice[];

/** The shortest attack that does not click. */
const MIN_ATTACK = 0.004;
/** The share of its peak to which a voice has faded when it stops. */
const FADED = 0.003;
const NOISE_SECONDS = 2;

const noiseBuffers = new WeakMap<BaseAudioContext, AudioBuffer>();

/** Returns white noise. It is the same on every run, so a sound's peak level is too. */
function noiseOf(context: BaseAudioContext): AudioBuffer {
  const known = noiseBuffers.get(context);
  if (known) return known;
  const buffer = context.createBuffer(1, NOISE_SECONDS * context.sampleRate, context.sampleRate);
  const samples = buffer.getChannelData(0);
  for (let index = 0, state = 1; index < samples.length; index++) {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    samples[index] = state / 2 ** 31;
  }
  noiseBuffers.set(context, buffer);
  return buffer;
}

function scheduleVoice(output: AudioNode, voice: Voice, when: number): void {
  const { context } = output;
  const { wave, hz, toHz, gain, at = 0, seconds, attack = MIN_ATTACK, hold = 0, brightness, resonance = 0.8 } = voice;
  const [start, end] = [when + at, when + at + seconds];
  const followPitch = (frequency: AudioParam, multiple = 1): void => {
    const limited = (value: number): number => Math.min(value * multiple, context.sampleRate * 0.45);
    frequency.setValueAtTime(limited(hz), start);
    if (toHz) frequency.exponentialRampToValueAtTime(limited(toHz), end);
  };

  const source =
    wave === "noise"
      ? new AudioBufferSourceNode(context, { buffer: noiseOf(context), loop: true })
      : new OscillatorNode(context, { type: wave });
  if (source instanceof OscillatorNode) followPitch(source.frequency);
  let filtered: AudioNode = source;
  if (wave === "noise" || brightness) {
    const filter = new BiquadFilterNode(context, wave === "noise" ? { type: "bandpass", Q: resonance } : {});
    followPitch(filter.frequency, brightness);
    filtered = source.connect(filter);
  }

  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(gain, start + attack)
    .setValueAtTime(gain, start + attack + hold)
    .exponentialRampToValueAtTime(gain * FADED, end);
  filtered.connect(envelope).connect(output);
  source.onended = () => envelope.disconnect();
  source.start(start);
  source.stop(end);
}

/** Plays a sound into `output`, at the time `when` of its audio context. */
export function scheduleSound(output: AudioNode, sound: Sound, when: number): void {
  for (const voice of sound) scheduleVoice(output, voice, when);
}
