import { X } from "lucide-react";
import { create } from "zustand";
import type { Tone } from "./Badge";
import { Button } from "./Button";
import { Notice } from "./Notice";
import styles from "./toasts.module.css";

interface Toast {
  message: string;
  tone: Tone;
}

const useToast = create<{ shown: Toast | null }>(() => ({ shown: null }));
const dismiss = () => useToast.setState({ shown: null });

/** Says that something is done. A red one stays until it is dismissed or replaced. */
export function toast(message: string, tone: Tone = "green"): void {
  const shown = { message, tone };
  useToast.setState({ shown });
  if (tone !== "red") setTimeout(() => useToast.getState().shown === shown && dismiss(), 4000);
}

export const toastError = (error: Error): void => toast(error.message, "red");

export function Toasts() {
  const { shown } = useToast();
  return (
    <div className={styles.toasts} role="status">
      {shown && (
        <Notice tone={shown.tone}>
          <div className="row">
            <span className="grow">{shown.message}</span>
            {shown.tone === "red" && (
              <Button kind="quiet" small icon={X} label="Dismiss" onClick={dismiss} />
            )}
          </div>
        </Notice>
      )}
    </div>
  );
}
