import type { Problem } from '../schema/index.js';

/** What a run of `snapshot` found. */
export interface SnapshotResult {
  /** Whether every scene passed or was updated, and every report was written. */
  readonly ok: boolean;
  readonly files: readonly SceneSnapshot[];
  /** Baseline folders whose scene is gone, and pictures that no manifest lists. */
  readonly obsolete: readonly string[];
  /** The HTML page, if one was written. */
  readonly report?: string;
  /** What kept a report from being written. */
  readonly errors: readonly Problem[];
}

/** What was found of one scene. */
export interface SceneSnapshot {
  readonly file: string;
  /** The folder of its manifest and pictures. */
  readonly baseline: string;
  /** `missing` is of its baseline. With `error`, the other fields hold whatever could still be found. */
  readonly status: 'passed' | 'differs' | 'updated' | 'missing' | 'error';
  /** Its length, or 0 if it could not be read. */
  readonly frames: number;
  /** The settings that differ from the baseline's. */
  readonly settings: readonly SettingChange[];
  /** Earliest first. */
  readonly changes: readonly SnapshotChange[];
  /** The stored pictures that were compared. */
  readonly pictures: readonly PictureComparison[];
  /** Whether the baseline's fingerprints are of another scheme, and so were not compared. */
  readonly picturesOnly: boolean;
  /** Every difference, as a line for people. */
  readonly messages: readonly string[];
  /** What is worth knowing, but fails nothing. */
  readonly notices: readonly string[];
  /** The files that an update wrote or removed. */
  readonly updated: readonly string[];
  readonly errors: readonly Problem[];
  readonly warnings: readonly Problem[];
}

export interface SettingChange {
  readonly name: 'size' | 'length' | 'rate';
  /** Such as `1280x720`, `900 frames` or `30 fps`. */
  readonly expected: string;
  readonly actual: string;
}

export interface SnapshotChange {
  /** A thing or `Actor:Part`, or else `camera`, `wind`, `season`, `background` or `paint order`. In a shot, it starts with `Shot/`. */
  readonly name: string;
  /** Ranges that include both ends. */
  readonly frames: readonly (readonly [number, number])[];
}

export interface PictureComparison {
  readonly frame: number;
  readonly passed: boolean;
  /** How many pixels are further from the baseline's than `threshold`. */
  readonly diffPixels: number;
  readonly threshold: number;
  readonly maxDiffPixels: number;
  /** The PNGs in the report's folder, if it failed. */
  readonly files?: { readonly expected: string; readonly actual: string; readonly diff: string };
}
