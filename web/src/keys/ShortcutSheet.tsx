import { Dialog, DialogBody } from "../ui/Dialog";
import { Keys } from "./Keys";
import styles from "./keys.module.css";
import { useBound } from "./shortcuts";

export function ShortcutSheet({ onClose }: { onClose: () => void }) {
  const { groups } = useBound();
  const names = [...new Set(groups.map((group) => group.name))].sort();
  return (
    <Dialog title="Keyboard shortcuts" size="wide" onClose={onClose}>
      <DialogBody>
        <div className={styles.sheet} tabIndex={0} data-autofocus>
          {names.map((name) => {
            const shortcuts = groups.flatMap((group) =>
              group.name === name ? group.shortcuts : [],
            );
            return (
              <section key={name}>
                <h3 className="overline">{name}</h3>
                {[...Map.groupBy(shortcuts, (one) => one.label)].map(([label, same]) => (
                  <p key={label} className="row">
                    <span className="grow">{label}</span>
                    {same.map(({ keys }, index) => (
                      <Keys key={index} keys={keys} />
                    ))}
                  </p>
                ))}
              </section>
            );
          })}
        </div>
        <p className="muted small">
          A pane’s keys work while the focus is in it. In a form, <Keys keys="$mod+Enter" /> submits
          and <Keys keys="Escape" /> cancels.
        </p>
      </DialogBody>
    </Dialog>
  );
}
