// One figure, written as each of three editors writes its layers.

const SHAPES = {
  leg: (x) => `<rect x="${x - 8}" y="132" width="16" height="64" rx="8" fill="#35a"/>`,
  body: '<rect x="76" y="60" width="48" height="88" rx="12" fill="url(#coat)"/>',
  belt: '<path d="M76 110h48" stroke="#420" stroke-width="8"/>',
  arm: (x) => `<rect x="${x - 6}" y="64" width="12" height="42" rx="6" fill="#c33"/>`,
  forearm: (x) => `<rect x="${x - 6}" y="94" width="12" height="40" rx="6" fill="#e66"/>`,
  head: '<circle cx="100" cy="42" r="24" fill="#db9"/>',
  hat: '<polygon points="82,26 100,6 118,26" fill="#294" stroke="#000" stroke-width="2"/>',
  mouth: '<rect x="94" y="52" width="14" height="2"/>',
  open: '<ellipse cx="101" cy="54" rx="5" ry="6"/>',
};
const COAT = '<linearGradient id="coat"><stop stop-color="#fc3"/><stop offset="1" stop-color="#f80"/></linearGradient>';

export const svg = (body, root = 'width="200" height="200"') =>
  `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape" ${root}>${body}</svg>`;

export const layer = (name, body, more = '') => `<g inkscape:label="${name}" ${more}>${body}</g>`;

/** In millimetres, moved by its layer, with the left arm a mirrored clone of the right. */
export const inkscape = svg(
  `<defs>${COAT}</defs><g id="layer1" inkscape:label="Layer 1" transform="translate(-5,10) scale(0.25)"><g id="g12" transform="translate(20,-40)">` +
    layer('leg.R', SHAPES.leg(88)) +
    layer('leg.L', SHAPES.leg(112)) +
    layer('torso', SHAPES.body + SHAPES.belt) +
    layer('upper arm.R', SHAPES.arm(76), 'id="g30"') +
    layer('lower arm.R', SHAPES.forearm(76), 'id="g31"') +
    '<use xlink:href="#g30" inkscape:label="upper arm.L" transform="matrix(-1,0,0,1,200,0)"/>' +
    '<use xlink:href="#g31" inkscape:label="lower arm.L" transform="matrix(-1,0,0,1,200,0)"/>' +
    layer('head', SHAPES.head) +
    layer('mouth', SHAPES.mouth) +
    layer('mouth open', SHAPES.open, 'style="display:none"') +
    layer('Hat', SHAPES.hat) +
    '</g></g>',
  'width="52.916667mm" height="52.916667mm" viewBox="0 0 50 50"',
);

/** Nested, with the arms amid the body's own shapes, and hidden by a class. */
export const illustrator = `<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "http://www.w3.org/Graphics/SVG/1.1/DTD/svg11.dtd" [<!ENTITY ns_ai "http://ns.adobe.com/AdobeIllustrator/10.0/">]>
${svg(
  `<style type="text/css">.st0{display:none;}</style><switch><foreignObject requiredExtensions="&ns_ai;" width="1" height="1"/><g><g id="Mia">
  <g id="leg_x5F_R">${SHAPES.leg(88)}</g><g id="_x4C_eft_Leg_1_">${SHAPES.leg(112)}</g>
  <g id="Body">${COAT}${SHAPES.body}
    <g id="Right_Arm">${SHAPES.arm(76)}<g id="Forearm_00000016755541346812345670000001234_">${SHAPES.forearm(76)}</g></g>
    <g id="Left_Arm">${SHAPES.arm(124)}<g id="Forearm-2" data-name="Forearm">${SHAPES.forearm(124)}</g></g>${SHAPES.belt}
    <g id="Head">${SHAPES.head}<g id="Mouth"><g id="rest">${SHAPES.mouth}</g><g id="AI" class="st0">${SHAPES.open}</g></g><g id="Hat">${SHAPES.hat}</g></g>
  </g></g></g></switch>`,
  'x="0px" y="0px" viewBox="0 0 200 200"',
)}`;

const named = (id, shape) => shape.replace(' ', ` id="${id}" `);

/** Shapes for layers, no sides in the names, and nothing hidden but by its opacity. */
export const figma = svg(
  `<g id="Frame 1" clip-path="url(#clip0_1_2)">${named('Leg', SHAPES.leg(88))}${named('Leg_2', SHAPES.leg(112))}
  <g id="Body">${named('Rectangle 4', SHAPES.body)}${named('Vector', SHAPES.belt)}</g>
  ${named('Arm', SHAPES.arm(124))}${named('Arm_2', SHAPES.arm(76))}${named('Forearm', SHAPES.forearm(76))}${named('Forearm_2', SHAPES.forearm(124))}
  ${named('Head', SHAPES.head)}<g id="Mouth/Neutral" fill="#000">${SHAPES.mouth}</g><g id="Mouth/Aa" opacity="0" fill="#000">${SHAPES.open}</g>${named('Hat', SHAPES.hat)}</g>
  <defs>${COAT}<clipPath id="clip0_1_2"><rect width="200" height="200" fill="white"/></clipPath></defs>`,
  'width="200" height="200" viewBox="0 0 200 200" fill="none"',
);
