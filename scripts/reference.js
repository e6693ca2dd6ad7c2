// Writes docs/reference.md and schema/anim.xsd from the built description of the format.
import { mkdirSync, writeFileSync } from 'node:fs';
import { referencePage } from './reference/page.js';
import { schema } from './reference/schema.js';

mkdirSync(new URL('../schema', import.meta.url), { recursive: true });
writeFileSync(new URL('../docs/reference.md', import.meta.url), referencePage());
writeFileSync(new URL('../schema/anim.xsd', import.meta.url), schema());
