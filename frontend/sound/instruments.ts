/** Schedules one note into `output`, starting `at` a time on its context's clock. */
export type Note = (output: AudioNode, at: number) => void;

/** Exponential ramps cannot reach zero. */
const SILENT = 0.0001;

function envelope(output: AudioNode, at: number, peak: number, attack: number, seconds: number): GainNode {
  const gain = output.context.createGain();
  gain.gain.setValueAtTime(SILENT, at);
  gain.gain.exponentialRampToValueAtTime(peak, at + attack);
  gain.gain.exponentialRampToValueAtTime(SILENT, at + seconds);
  gain.connect(output);
  return gain;
}

function tone(output: AudioNode, at: number, type: OscillatorType, from: number, to: number, seconds: number): void {
  const oscillator = output.context.createOscillator();
  oscillator.type = type;
  oscillator.frequency.setValueAtTime(from, at);
  oscillator.frequency.exponentialRampToValueAtTime(to, at + seconds / 2);
  oscillator.connect(output);
  oscillator.start(at);
  oscillator.stop(at + seconds);
}

/** A talking drum: the pitch bends as the cords are squeezed. A triangle wave, so that a phone's speaker carries it. */
export function drum(from: number, to: number, seconds = 0.24): Note {
  return (output, at) => tone(envelope(output, at, 0.7, 0.006, seconds), at, "triangle", from, to, seconds);
}

/** An iron bell, whose overtones are not multiples of its pitch. */
export function bell(pitch: number, seconds = 0.5): Note {
  return (output, at) => {
    for (const [overtone, peak] of [
      [1, 0.3],
      [2.76, 0.09],
      [5.4, 0.03],
    ] as const) {
      const ring = seconds / Math.sqrt(overtone);
      tone(envelope(output, at, peak, 0.004, ring), at, "sine", pitch * overtone, pitch * overtone, ring);
    }
  };
}

/** Card stock against card stock: a burst of noise around one frequency. */
export function rustle(frequency: number, seconds: number, attack = 0.003): Note {
  return (output, at) => {
    const { context } = output;
    const source = context.createBufferSource();
    source.buffer = context.createBuffer(1, Math.ceil(context.sampleRate * seconds), context.sampleRate);
    const samples = source.buffer.getChannelData(0);
    for (let index = 0; index < samples.length; index++) samples[index] = 2 * Math.random() - 1;
    const filter = context.createBiquadFilter();
    filter.type = "bandpass";
    filter.frequency.value = frequency;
    source.connect(filter).connect(envelope(output, at, 0.9, attack, seconds));
    source.start(at);
  };
}
