import { type Signal, signal } from '@preact/signals';

/** Keeps a class's `accessor` field in a signal, so that each view that has read it is drawn again when it is set. */
export function tracked<This, Value>(field: ClassAccessorDecoratorTarget<This, Value>) {
  const signalOf = (owner: This) => field.get.call(owner) as Signal<Value>;
  return {
    init: (value: Value) => signal(value) as Value,
    get(this: This): Value {
      return signalOf(this).value;
    },
    set(this: This, value: Value): void {
      signalOf(this).value = value;
    },
  };
}
