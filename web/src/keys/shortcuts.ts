import { useEffect, useEffectEvent, type RefObject } from "react";
import { tinykeys } from "tinykeys";
import { create } from "zustand";

export interface Shortcut {
  /** As tinykeys reads them: "a", "Shift+a", "ArrowDown", "$mod+Enter", or the sequence "g b". */
  keys: string;
  label: string;
  run: () => void;
}

export interface Group {
  name: string;
  shortcuts: Pick<Shortcut, "keys" | "label">[];
}

/** What is bound now, for the sheet. */
export const useBound = create<{ groups: Group[] }>(() => ({ groups: [] }));

const TYPING = "input:not([type=checkbox], [type=radio]), select, textarea, [role=menu]";
const PRESSABLE = "button, a, summary, input";

// Whether a digit or a sign takes Shift depends on the keyboard's layout.
const binding = (keys: string) => (/^[^a-z]$/i.test(keys) ? `[Shift]+${keys}` : keys);

function isForOthers(event: KeyboardEvent, scope?: RefObject<HTMLElement | null>): boolean {
  const target = event.target;
  if (event.defaultPrevented || !(target instanceof Element) || target.closest(TYPING)) return true;
  if (["Enter", " "].includes(event.key) && !event.shiftKey && target.closest(PRESSABLE))
    return true;
  // A key that is held down may move, but must not decide one thing after another.
  if (event.repeat && !/^(j|k|Arrow.*|Page.*)$/.test(event.key)) return true;
  const dialog = target.closest("dialog") ?? document.querySelector("dialog[open]");
  if (!scope) return dialog !== null;
  return !scope.current?.contains(target) || dialog !== scope.current.closest("dialog");
}

/**
 * Binds keys while the component is shown, except in a field or under a dialog. With `scope` they
 * work only while the focus is inside that element, and there they win over the page's.
 */
export function useShortcuts(
  name: string,
  shortcuts: Shortcut[],
  scope?: RefObject<HTMLElement | null>,
): void {
  const run = useEffectEvent((keys: string, event: KeyboardEvent) => {
    event.preventDefault();
    shortcuts.find((one) => one.keys === keys)?.run();
  });
  const listed = JSON.stringify(shortcuts, ["keys", "label"]);
  useEffect(() => {
    const group: Group = { name, shortcuts: JSON.parse(listed) };
    const kinds = Map.groupBy(group.shortcuts, ({ keys }) => keys.includes(" "));
    const unbinders = [...kinds].map(([isSequence, some]) =>
      tinykeys(
        scope ? document : window,
        Object.fromEntries(
          some.map(({ keys }) => [binding(keys), (event: KeyboardEvent) => run(keys, event)]),
        ),
        // A sequence is heard first, or the "a" of "g a" would approve something.
        { capture: isSequence, ignore: (event) => isForOthers(event, scope) },
      ),
    );
    useBound.setState(({ groups }) => ({ groups: [...groups, group] }));
    return () => {
      for (const unbind of unbinders) unbind();
      useBound.setState(({ groups }) => ({ groups: groups.filter((one) => one !== group) }));
    };
  }, [name, listed, scope]);
}
