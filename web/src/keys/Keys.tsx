import styles from "./keys.module.css";

const SIGNS: Record<string, string> = {
  $mod: /Mac|iPhone|iPad/.test(navigator.userAgent) ? "⌘" : "Ctrl",
  Shift: "⇧",
  Enter: "↵",
  Escape: "Esc",
  Equal: "+",
  Minus: "−",
  ArrowUp: "↑",
  ArrowDown: "↓",
  ArrowLeft: "←",
  ArrowRight: "→",
};

const cap = (key: string) => SIGNS[key] ?? (key.length === 1 ? key.toUpperCase() : key);

/** A `hint` stands inside a control, and is no part of its name. */
export function Keys({ keys, hint }: { keys: string; hint?: boolean }) {
  return (
    <span className={styles.keys} aria-hidden={hint}>
      {keys.split(" ").map((press, index) => (
        <kbd key={index}>{press.split(/\b\+/).map(cap).join(" ")}</kbd>
      ))}
    </span>
  );
}
