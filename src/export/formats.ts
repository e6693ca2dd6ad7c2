/** What a video format can hold, and what it asks of a picture. */
export interface VideoFormat {
  /** As people call it. */
  readonly title: string;
  readonly alpha: boolean;
  /** It stores colour for two by two pixels, so both sides must be even. */
  readonly halfChroma: boolean;
  readonly audio?: 'aac' | 'opus' | 'pcm-s16';
  /** Frames a second. */
  readonly fastest?: number;
}

export const VIDEO_NAMES = ['mp4', 'webm', 'mov', 'gif', 'webp'] as const;
export type VideoName = (typeof VIDEO_NAMES)[number];

export const VIDEO_FORMATS: Readonly<Record<VideoName, VideoFormat>> = {
  mp4: { title: 'MP4', alpha: false, halfChroma: true, audio: 'aac' },
  webm: { title: 'WebM', alpha: true, halfChroma: true, audio: 'opus' },
  mov: { title: 'ProRes MOV', alpha: true, halfChroma: false, audio: 'pcm-s16' },
  // Players stretch a delay under 2 cs to 10 cs.
  gif: { title: 'GIF', alpha: true, halfChroma: false, fastest: 50 },
  // Browsers do the same to a duration under 11 ms.
  webp: { title: 'WebP', alpha: true, halfChroma: false, fastest: 90 },
};

export const QUALITIES = ['draft', 'standard', 'best'] as const;
export type Quality = (typeof QUALITIES)[number];

export const ENCODER_CHOICES = ['auto', 'ffmpeg', 'builtin'] as const;
export type EncoderChoice = (typeof ENCODER_CHOICES)[number];
