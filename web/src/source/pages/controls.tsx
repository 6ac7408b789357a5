import { Image, Minus, Plus, Table2, TextSelect } from "lucide-react";
import { useState } from "react";
import { Button } from "../../ui/Button";
import { number } from "../../ui/words";
import type { BoxKind } from "./Boxes";
import styles from "./pages.module.css";
import type { Zoom } from "./useScroll";

const ZOOMS = [0.25, 0.5, 0.75, 1, 1.25, 1.5, 2, 3, 4];
const BOXES = [
  ["text", "Text boxes", TextSelect],
  ["table", "Table boxes", Table2],
  ["image", "Image boxes", Image],
] as const;

export const BOX_KINDS = BOXES.map(([kind]) => kind);

export const nextZoom = (from: number, by: 1 | -1): number =>
  (by > 0 ? ZOOMS.find((one) => one > from * 1.02) : ZOOMS.findLast((one) => one < from / 1.02)) ??
  from;

export function Pager({
  page,
  count,
  go,
}: {
  page: number;
  count: number;
  go: (page: number) => void;
}) {
  const [typed, setTyped] = useState<string>();
  return (
    <div className={styles.pager}>
      <input
        aria-label="Page number"
        inputMode="numeric"
        value={typed ?? page}
        onFocus={(event) => event.target.select()}
        onChange={(event) => setTyped(event.target.value.replace(/\D/g, ""))}
        onBlur={() => setTyped(undefined)}
        onKeyDown={({ key }) => {
          if (key === "Enter" && typed) go(Number(typed));
          if (key === "Enter" || key === "Escape") setTyped(undefined);
        }}
      />
      of {number(count)}
    </div>
  );
}

interface ZoomProps {
  zoom: Zoom;
  set: (zoom: Zoom) => void;
  step: (by: 1 | -1) => void;
}

export function ZoomControl({ zoom, set, step }: ZoomProps) {
  return (
    <>
      <Button
        kind="quiet"
        className={styles.roomy}
        icon={Minus}
        label="Zoom out"
        onClick={() => step(-1)}
      />
      <select
        className={styles.zoom}
        aria-label="Zoom"
        value={zoom}
        onChange={({ target }) => set(Number(target.value) || "fit")}
      >
        <option value="fit">Fit width</option>
        {ZOOMS.map((one) => (
          <option key={one} value={one}>
            {100 * one}%
          </option>
        ))}
      </select>
      <Button
        kind="quiet"
        className={styles.roomy}
        icon={Plus}
        label="Zoom in"
        onClick={() => step(1)}
      />
    </>
  );
}

interface BoxProps {
  outlined: BoxKind[];
  set: (kinds: BoxKind[]) => void;
  disabled: boolean;
}

export function BoxToggles({ outlined, set, disabled }: BoxProps) {
  return (
    <>
      <i className={styles.rule} />
      {BOXES.map(([kind, label, icon]) => {
        const isOn = outlined.includes(kind);
        return (
          <Button
            key={kind}
            kind="quiet"
            {...{ icon, label, disabled }}
            title={disabled ? `${label} appear once the source has been read` : label}
            aria-pressed={isOn && !disabled}
            onClick={() => set(isOn ? outlined.filter((one) => one !== kind) : [...outlined, kind])}
          />
        );
      })}
      <i className={styles.rule} />
    </>
  );
}
