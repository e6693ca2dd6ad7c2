import { createHash } from 'node:crypto';

/** SHA-256, in hexadecimal. */
export const digestOf = (data: Uint8Array | string): string => createHash('sha256').update(data).digest('hex');
