import type { UseInfiniteQueryResult } from "@tanstack/react-query";
import { Button } from "../ui/Button";
import styles from "./notifications.module.css";

export function Older({ list }: { list: UseInfiniteQueryResult }) {
  if (!list.hasNextPage) return null;
  return (
    <div className={styles.older}>
      <Button small busy={list.isFetchingNextPage} onClick={() => void list.fetchNextPage()}>
        Show older
      </Button>
    </div>
  );
}
