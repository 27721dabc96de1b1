import { isUpcoming } from "@quiniela/domain";
import { useHost, useJornadas } from "@quiniela/host";
import { FIRST_RUN_PATH, REMOTE_PATHS } from "@quiniela/site";
import { Button, Card, Empty, FormActions, icons, Link, Loaded, Note, Stack } from "@quiniela/ui";
import { type ReactNode, useState } from "react";
import { AddJornadas } from "../jornadas/add-jornadas";
import { RowList } from "../row-list/row-list";
import { useSteadyRows } from "../row-list/use-steady-rows";
import { useT } from "../texts";
import { type Opened, TaskDialog } from "./task-dialog";
import { TaskRow } from "./task-row";
import { useTasks } from "./use-tasks";

/** What needs an admin now, each thing with its action, and then what comes next. */
export default function NowSection(): ReactNode {
  const t = useT();
  const jornadas = useJornadas();
  const [opened, setOpened] = useState<Opened>();
  const [closings, setClosings] = useState(0);
  const { due, later, asked } = useTasks(closings);
  const rows = useSteadyRows(due);

  function close(): void {
    setOpened(undefined);
    setClosings(closings + 1);
  }

  return (
    <>
      {jornadas.length === 0 && <EmptySeason />}
      {rows.length > 0 && (
        <RowList>
          {rows.map(({ item, isGone }) => (
            <TaskRow
              key={item.id}
              task={item}
              isDue
              // A task that could not be asked about is not thereby done.
              isDone={isGone && (asked.status === "ready" || !item.isAsked)}
              onOpen={setOpened}
            />
          ))}
        </RowList>
      )}
      <Loaded from={asked}>
        {() => (
          <>
            {rows.length === 0 && jornadas.length > 0 && <Empty icon={icons.check}>{t("now.nothing")}</Empty>}
            {later.length > 0 && (
              <Stack>
                <h2>{t("now.later")}</h2>
                <RowList>
                  {later.map((task) => (
                    <TaskRow key={task.id} task={task} onOpen={setOpened} />
                  ))}
                </RowList>
              </Stack>
            )}
            {jornadas.length > 0 && !jornadas.some(isUpcoming) && <AllPlayed />}
          </>
        )}
      </Loaded>
      {opened && <TaskDialog {...opened} onClose={close} />}
    </>
  );
}

function EmptySeason(): ReactNode {
  const t = useT();
  const host = useHost();
  return (
    <Card>
      <h3>{t("now.emptySeason")}</h3>
      <Note>{t("now.setUpHint")}</Note>
      <FormActions>
        <Button variant="primary" onClick={() => host.navigate(FIRST_RUN_PATH)}>
          {t("now.setUp")}
        </Button>
      </FormActions>
    </Card>
  );
}

function AllPlayed(): ReactNode {
  const t = useT();
  return (
    <Card>
      <h3>{t("now.allPlayed")}</h3>
      <p>
        {t("now.allPlayedHint")} <Link href={`${REMOTE_PATHS.admin}/season`}>{t("section.season")}</Link>.
      </p>
      <AddJornadas />
    </Card>
  );
}
