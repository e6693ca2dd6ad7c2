import { countUpTo, type Interval } from '../../geometry/index.js';
import { ABSENT, type Fingerprint, likeness } from './fingerprint.js';

export interface Run {
  readonly start: number;
  readonly count: number;
  readonly fingerprint: Fingerprint;
}

/** A fingerprint for each frame from 0, kept as runs of equal ones, so that what keeps still takes no room. */
export class Series {
  readonly #starts: number[] = [];
  readonly #fingerprints: Fingerprint[] = [];
  #length = 0;

  get length(): number {
    return this.#length;
  }

  at(frame: number): Fingerprint {
    return frame < this.#length ? (this.#fingerprints[countUpTo(this.#starts, frame) - 1] ?? ABSENT) : ABSENT;
  }

  append(fingerprint: Fingerprint, count = 1): void {
    if (count > 0 && fingerprint !== this.#fingerprints.at(-1)) {
      this.#starts.push(this.#length);
      this.#fingerprints.push(fingerprint);
    }
    this.#length += count;
  }

  runs(): Run[] {
    return this.#starts.map((start, index) => ({
      start,
      count: (this.#starts[index + 1] ?? this.#length) - start,
      fingerprint: this.#fingerprints[index] ?? ABSENT,
    }));
  }

  /** The stretches of frames in which it is not absent. */
  presences(): Interval[] {
    const stretches: Interval[] = [];
    for (const [index, start] of this.#starts.entries()) {
      if (this.#fingerprints[index] === ABSENT) continue;
      const joined = stretches.at(-1)?.end === start - 1 ? stretches.pop() : undefined;
      stretches.push({ start: joined?.start ?? start, end: (this.#starts[index + 1] ?? this.#length) - 1 });
    }
    return stretches;
  }

  /** This series, but with `old`'s fingerprints wherever the two differ by noise alone. */
  keeping(old: Series | undefined): Series {
    if (!old) return this;
    const kept = new Series();
    for (let frame = 0; frame < this.#length; frame = kept.length) {
      const [before, now] = [old.at(frame), this.at(frame)];
      const end = Math.min(old.#endOfRun(frame), this.#endOfRun(frame));
      kept.append(likeness(before, now) === 'same' ? before : now, end - frame);
    }
    return kept;
  }

  /** The first frame after `frame` that may have another fingerprint. */
  #endOfRun(frame: number): number {
    return frame < this.#length ? (this.#starts[countUpTo(this.#starts, frame)] ?? this.#length) : Infinity;
  }
}
