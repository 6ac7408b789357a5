import { useMutation } from "@tanstack/react-query";
import { Download, History, RotateCw } from "lucide-react";
import { useState } from "react";
import { download } from "../api/client";
import { useCaseView } from "../case/context";
import { useSession } from "../session/session";
import { Button } from "../ui/Button";
import { toastError } from "../ui/toasts";
import styles from "./history.module.css";
import { ReplayDialog, useReplayKinds } from "./Replays";
import { TimelineDialog } from "./TimelineDialog";

export function HistoryTools() {
  const { case_id } = useCaseView();
  const [open, setOpen] = useState<"timeline" | "replay" | null>(null);
  const close = () => setOpen(null);
  const bundle = useMutation({
    mutationFn: () =>
      download(`/pp/ingest-cases/${case_id}/evidence-bundle`, `${case_id}-evidence.zip`),
    onError: toastError,
  });
  return (
    <div className={styles.tools}>
      <Button small icon={History} onClick={() => setOpen("timeline")}>
        Timeline
      </Button>
      {useReplayKinds().length > 0 && (
        <Button small icon={RotateCw} onClick={() => setOpen("replay")}>
          Replay…
        </Button>
      )}
      {useSession().may("audit") && (
        <Button small icon={Download} busy={bundle.isPending} onClick={() => bundle.mutate()}>
          Evidence bundle
        </Button>
      )}
      {open === "timeline" && <TimelineDialog onClose={close} />}
      {open === "replay" && <ReplayDialog onClose={close} />}
    </div>
  );
}
