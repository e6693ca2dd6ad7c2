/** A studio that is running. */
export interface Studio {
  /** The address to open. It holds this run's token, without which the scene can be neither read nor written. */
  readonly url: string;
  /** Stops listening, and resolves when any export has been cancelled and any save is complete. */
  close(): Promise<void>;
}
