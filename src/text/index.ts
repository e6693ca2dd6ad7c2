export { fontsFor } from './advice.js';
export { Font } from './font.js';
export { FontError } from './font-error.js';
export { type Face, type FaceChoice, facesOf, findFace } from './font-file.js';
export { FontStack, type Line, type Span } from './font-stack.js';
export { type Block, layOut, type TextBox } from './layout.js';
export { typedLines } from './typing.js';
