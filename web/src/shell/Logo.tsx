import type { Schema } from "../api/client";
import seal from "./seal.svg";
import styles from "./shell.module.css";

interface Props {
  appearance?: Schema<"Appearance">;
  height: number;
}

export function Logo({ appearance, height }: Props) {
  return <img className={styles.logo} src={appearance?.logo_url ?? seal} alt="" height={height} />;
}
