// Plays the buzzer's pitch through Web Audio. One oscillator runs on and is faded, so nothing clicks.

const VOLUME = 0.08;
const FADE_SECONDS = 0.003;
/** Notes are booked this far ahead, so that the audio thread never meets one late. */
const LEAD_SECONDS = 0.02;

export class Speaker {
  private readonly oscillator: OscillatorNode;
  private readonly gain: GainNode;
  private hz = 0;
  private booked = 0;

  constructor(private readonly audio: BaseAudioContext) {
    this.oscillator = new OscillatorNode(audio, { type: 'square' });
    this.gain = new GainNode(audio, { gain: 0 });
    const soften = new BiquadFilterNode(audio, { type: 'lowpass', frequency: 3000 });
    this.oscillator.connect(soften).connect(this.gain).connect(audio.destination);
    this.oscillator.start();
  }

  /** Sounds `hz`, or falls silent for 0, `delayMs` from now. */
  play(hz: number, delayMs = 0): void {
    if (hz === this.hz) return;
    this.hz = hz;
    // Never before the last change, or a silence could overtake the note that it ends.
    this.booked = Math.max(this.booked, this.audio.currentTime + LEAD_SECONDS + delayMs / 1000);
    if (hz) this.oscillator.frequency.setValueAtTime(hz, this.booked);
    this.gain.gain.setTargetAtTime(hz ? VOLUME : 0, this.booked, FADE_SECONDS);
  }
}

// A finger going down does not yet allow sound; its lifting does.
export function openSpeaker(): Speaker {
  const audio = new AudioContext();
  for (const gesture of ['pointerup', 'keydown']) addEventListener(gesture, () => void audio.resume());
  return new Speaker(audio);
}
