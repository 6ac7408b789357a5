import { useRoute } from "wouter";
import { Board } from "../board/Board";
import { CasePage } from "../case/CasePage";
import { Toasts } from "../ui/toasts";
import { Contained } from "./Contained";
import styles from "./shell.module.css";
import { TopBar } from "./TopBar";

export function App() {
  const caseId = useRoute("/cases/:caseId")[1]?.caseId;
  return (
    <div className={styles.app}>
      <TopBar caseId={caseId} />
      <main>
        <Contained key={caseId} what="this page">
          {caseId ? <CasePage caseId={caseId} /> : <Board />}
        </Contained>
      </main>
      <Toasts />
    </div>
  );
}
