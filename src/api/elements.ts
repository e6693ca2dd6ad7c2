// The format's elements, as `SceneFile.add` takes them. Here they are loose. The build replaces this file's declarations
// with ones that have every element's and attribute's name, from the table that the schema is made from.

type Value = string | number | boolean | undefined;

/** The attributes of `<anim>`. */
export type MovieAttributes = Readonly<Record<string, Value>>;

/** What `<anim>` can hold, by name. */
export type Elements = Readonly<
  Record<string, { readonly attributes: Readonly<Record<string, Value>>; readonly content: string | readonly Child[] }>
>;

/** An element inside another: its name, its attributes, and its text or its own children. */
export type Child<Name extends keyof Elements = keyof Elements> = readonly [
  name: Name,
  attributes?: Elements[Name]['attributes'],
  content?: string | readonly Child[],
];
