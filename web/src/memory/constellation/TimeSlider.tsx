import { Pause, Play } from "lucide-react";
import { useEffect, useEffectEvent, useState } from "react";
import { Button } from "../../ui/Button";
import { useResting } from "../../ui/useResting";
import { day, moment } from "../../ui/words";
import { usePlace } from "../place";
import styles from "./constellation.module.css";
import type { Drawing } from "./reads";

const [REST_MS, PLAY_MS, LONGEST_PLAY] = [40, 500, 40];

/** It steps from one change to the next, so a quiet year takes no more room than a busy day. */
export function TimeSlider({ of }: { of: Drawing }) {
  const { place, go } = usePlace();
  const [at, move] = useResting(place.at ?? "", (to) => go({ at: to }, true), REST_MS);
  const [playing, setPlaying] = useState(false);
  const stops = [...new Set([...(of.starts_at ? [of.starts_at] : []), ...of.moments])];
  const passed = stops.findLastIndex((stop) => Date.parse(stop) <= Date.parse(at));
  const step = !at ? stops.length : stops.includes(at) ? stops.indexOf(at) : Math.max(passed, 0);
  const advance = useEffectEvent(() => {
    const next = stops[step + Math.ceil(stops.length / LONGEST_PLAY)];
    move(next ?? "");
    if (!next) setPlaying(false);
  });
  useEffect(() => {
    if (!playing) return;
    const timer = setInterval(() => advance(), PLAY_MS);
    return () => clearInterval(timer);
  }, [playing]);
  if (!stops[0]) return null;
  const when = Number.isNaN(Date.parse(at)) ? "Now" : moment(at);
  return (
    <div className={styles.time}>
      <Button
        icon={playing ? Pause : Play}
        label={playing ? "Stop" : "Play through time"}
        onClick={() => {
          if (!at) move(stops[0] ?? "");
          setPlaying(!playing);
        }}
      />
      <span className="muted small">{day(stops[0])}</span>
      <input
        type="range"
        className="grow"
        aria-label="Time"
        aria-valuetext={when}
        max={stops.length}
        value={step}
        onChange={(event) => {
          setPlaying(false);
          move(stops[event.target.valueAsNumber] ?? "");
        }}
      />
      <strong>{when}</strong>
      <Button small disabled={!at} onClick={() => move("")}>
        Back to now
      </Button>
    </div>
  );
}
