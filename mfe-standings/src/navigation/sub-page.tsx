import { REMOTE_PATHS } from "@quiniela/site";
import { Icon, icons, Link, Page, Stack } from "@quiniela/ui";
import { type ReactNode, useEffect, useRef } from "react";
import styles from "./sub-page.module.css";

interface SubPageProps {
  readonly title: string;
  /** Goes before the title. */
  readonly picture?: ReactNode;
  /** The name of the table's page, to which it leads back. */
  readonly back: string;
  readonly children: ReactNode;
}

/** A page below the table. As after a page load, it starts at the top, for the eye and for the keyboard. */
export function SubPage({ title, picture, back, children }: SubPageProps): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
  }, []);

  return (
    <Page>
      <Stack>
        <div>
          <Link className={styles.back} href={REMOTE_PATHS.standings}>
            <Icon path={icons.chevronLeft} />
            {back}
          </Link>
          <h1 ref={heading} tabIndex={-1} className={styles.title}>
            {picture}
            <bdi>{title}</bdi>
          </h1>
        </div>
        {children}
      </Stack>
    </Page>
  );
}
