import { Columns2, Copy, Download, Info, Quote } from "lucide-react";
import { useState, type RefObject } from "react";
import { download } from "../api/client";
import { useShortcuts } from "../keys/shortcuts";
import { useSession } from "../session/session";
import { Button } from "../ui/Button";
import { copy } from "../ui/clipboard";
import { Dialog, DialogBody } from "../ui/Dialog";
import { Facts } from "../ui/Field";
import { toast, toastError } from "../ui/toasts";
import { count, number } from "../ui/words";
import { Compare } from "./compare/Compare";
import { useFollowed } from "./followed";
import { hasPages, sourceUrl, type Source } from "./queries";
import styles from "./source.module.css";

export function Footer({
  source,
  scope,
}: {
  source: Source;
  scope: RefObject<HTMLElement | null>;
}) {
  const [open, setOpen] = useState<"details" | "versions">();
  const { place } = useFollowed();
  const mayExport = useSession().may("export_source");
  const { case_id, capture, other_versions } = source;
  const isAlone = !other_versions.length;
  const choose = source.has_ast
    ? "Choose a passage first, by clicking it."
    : "Passages can be cited once the source has been read.";
  const cite = () =>
    place
      ? copy(place.citation, `Copied: ${place.citation}`, `Select it here: ${place.citation}`)
      : toast(choose, "blue");
  const compare = () =>
    isAlone ? toast("This source has no other version.", "blue") : setOpen("versions");
  const close = () => setOpen(undefined);
  useShortcuts(
    "Source",
    [
      { keys: "y", label: "Copy the citation", run: cite },
      { keys: "v", label: "Compare versions", run: compare },
    ],
    scope,
  );
  return (
    <div className={styles.footer}>
      <button
        type="button"
        className={styles.file}
        title="Version and digest"
        onClick={() => setOpen("details")}
      >
        <Info />
        {source.number && <b>Version {source.number}</b>}
        <span className="clipped">{capture.filename}</span>
      </button>
      <Button kind="quiet" small icon={Quote} title={place?.citation ?? choose} onClick={cite}>
        Copy citation
      </Button>
      {!isAlone && (
        <Button kind="quiet" small icon={Columns2} onClick={compare}>
          Compare
        </Button>
      )}
      <Button
        kind="quiet"
        small
        icon={Download}
        label="Download the original"
        disabled={!mayExport}
        onClick={() => download(sourceUrl(case_id), capture.filename).catch(toastError)}
      />
      {open === "details" && <Details source={source} onClose={close} />}
      {open === "versions" && <Compare source={source} onClose={close} />}
    </div>
  );
}

function Details({ source, onClose }: { source: Source; onClose: () => void }) {
  const { capture, number: version, page_count } = source;
  const digest = (
    <div className="row">
      <code className="grow">{capture.digest}</code>
      <Button
        small
        icon={Copy}
        label="Copy the digest"
        onClick={() => copy(capture.digest, "Copied the digest.")}
      />
    </div>
  );
  const rows = {
    File: capture.filename,
    Version: version ?? "Numbered once the source’s identity is approved",
    "Source Object": source.source_object_id,
    Capture: capture.capture_id,
    "Fetched from": capture.fetched_from,
    Format: capture.media_type,
    Pages: hasPages(capture) && page_count && number(page_count),
    Size: count(capture.byte_size, "byte"),
    Digest: digest,
  };
  return (
    <Dialog title="Version and digest" onClose={onClose}>
      <DialogBody>
        <Facts rows={rows} />
      </DialogBody>
    </Dialog>
  );
}
