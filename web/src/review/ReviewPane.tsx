import { useEffect } from "react";
import { useCase } from "../case/context";
import { Comments } from "../comments/Comments";
import { useComments } from "../comments/useComments";
import { TaskTab } from "../task/TaskTab";
import { Tabs } from "../ui/Tabs";
import { CaseMenu } from "./CaseMenu";
import { DeedsContext, useNewDeeds } from "./deeds";
import { DeskContext, useDesk, useNewDesk } from "./desk";
import { useOpeningFocus, useSelection } from "./following";
import { Forms } from "./forms/Forms";
import { History } from "./History";
import { isAbandoned } from "./model";
import { NextBar } from "./NextBar";
import styles from "./review.module.css";
import { StageHeading } from "./StageHeading";
import { StageTab } from "./StageTab";

export function ReviewPane() {
  return (
    <DeskContext value={useNewDesk()}>
      <Review />
    </DeskContext>
  );
}

function Review() {
  const [bench, desk, comments, selection] = [useCase(), useDesk(), useComments(), useSelection()];
  useOpeningFocus();
  // A link names something to look at, wherever the curator was. A chosen node only marks it.
  const { setTab } = desk;
  useEffect(() => {
    if (selection?.origin === "link") setTab("stage");
  }, [selection, setTab]);
  const abandoned = isAbandoned(bench);
  const tabs = [
    { name: "stage", title: "Stage", count: abandoned ? 0 : bench.exceptions_total },
    { name: "task", title: "Task" },
    { name: "comments", title: "Comments", count: comments.data?.length },
    { name: "history", title: "History" },
  ] as const;
  return (
    <DeedsContext value={useNewDeeds()}>
      <Tabs
        label="Review"
        tabs={tabs}
        current={desk.tab}
        onChange={desk.setTab}
        aside={<CaseMenu />}
      >
        <div className={styles.scroll} key={`${desk.tab} ${bench.case.current_stage}`}>
          {desk.tab === "stage" &&
            (abandoned ? <StageHeading /> : <StageTab selection={selection} />)}
          {desk.tab === "task" && <TaskTab />}
          {desk.tab === "comments" && <Comments about={bench.case.case_id} />}
          {desk.tab === "history" && <History />}
        </div>
      </Tabs>
      <NextBar />
      <Forms />
    </DeedsContext>
  );
}
