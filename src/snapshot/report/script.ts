/** The page's only script. Its source is copied into the page, so it may use nothing from outside itself. */
export function wireViewers(): void {
  for (const viewer of document.querySelectorAll<HTMLElement>('.viewer')) {
    const buttons = [...viewer.querySelectorAll<HTMLButtonElement>('button[value]')];
    for (const button of buttons) {
      button.addEventListener('click', () => {
        viewer.dataset.view = button.value;
        for (const other of buttons) other.setAttribute('aria-pressed', String(other === button));
      });
    }
    const slider = viewer.querySelector('input');
    slider?.addEventListener('input', () => viewer.style.setProperty('--split', `${slider.value}%`));
  }
}
