import { signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button, Buttons } from './buttons.js';
import { attempt, Notices } from './notices.js';

interface OpenDialog {
  readonly title: string;
  readonly content: ComponentChildren;
  close(): void;
}

const opened = signal<readonly OpenDialog[]>([]);

/** Shows a modal dialog, and resolves when it has been closed. */
export function openDialog(title: string, build: (close: () => void) => ComponentChildren): Promise<void> {
  return new Promise((resolve) => {
    const close = () => {
      opened.value = opened.value.filter((other) => other !== dialog);
      resolve();
    };
    const dialog: OpenDialog = { title, close, content: build(close) };
    opened.value = [...opened.value, dialog];
  });
}

/** The open dialogs. Notices go in the last, as nothing outside a modal dialog is seen in front of it, or read out. */
export const Dialogs = () => (
  <>
    {opened.value.map((dialog) => (
      <Dialog key={dialog} dialog={dialog} isLast={dialog === opened.value.at(-1)} />
    ))}
    {opened.value.length === 0 && <Notices />}
  </>
);

function Dialog({ dialog: { title, content, close }, isLast }: { dialog: OpenDialog; isLast: boolean }) {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    // Closing it, and not only removing it, gives the focus back.
    return () => dialog?.close();
  }, []);
  const cancel = (event: Event) => {
    event.preventDefault();
    close();
  };
  return (
    <dialog ref={element} aria-label={title} onCancel={cancel} onClose={close}>
      <h2>{title}</h2>
      <div class="content">{content}</div>
      <Button label="Close" icon="close" isBare kind="dismiss" act={close} />
      {isLast && <Notices />}
    </dialog>
  );
}

/** Enter in one of its fields, or a button without an `act`, calls `submit`. */
export function Form({ submit, children }: { submit: () => unknown; children: ComponentChildren }) {
  const onSubmit = (event: Event) => {
    event.preventDefault();
    void attempt(submit);
  };
  return <form onSubmit={onSubmit}>{children}</form>;
}

/** Asks before something that cannot be taken back. The focus starts on "Cancel". */
export async function confirmed(title: string, question: string, action: string): Promise<boolean> {
  let isAgreed = false;
  await openDialog(title, (close) => {
    const agree = () => {
      isAgreed = true;
      close();
    };
    return (
      <>
        <p>{question}</p>
        <Buttons>
          <Button label="Cancel" act={close} />
          <Button label={action} act={agree} kind="danger" />
        </Buttons>
      </>
    );
  });
  return isAgreed;
}
