import { type ReactNode, useEffect, useRef } from 'react';
import { DailyPage } from './daily/DailyPage';
import { EditorPage } from './editor/EditorPage';
import { HomePage } from './home/HomePage';
import { InstallPage } from './home/InstallPage';
import { LabPage } from './lab/LabPage';
import { LearnPage } from './lessons/LearnPage';
import { LessonPage } from './lessons/LessonPage';
import { useRoute } from './links/navigation';
import type { Route } from './links/route';
import { OnlinePage } from './online/OnlinePage';
import { PlayPage } from './play/PlayPage';
import { LoadedPlayground } from './playground/LoadedPlayground';
import { PuzzlePage } from './puzzles/PuzzlePage';
import { ReplayPage } from './replay/ReplayPage';
import { ScoresPage } from './scores/ScoresPage';
import { Footer } from './shell/Footer';
import { Header } from './shell/Header';
import { NotFoundPage } from './shell/NotFoundPage';
import { PageTheme } from './shell/PageTheme';
import { useBossKey } from './shell/use-boss-key';
import { useDisguisedTab } from './shell/use-disguised-tab';
import { RacePage } from './versus/RacePage';
import { VersusPage } from './versus/VersusPage';

function pageOf(route: Route): ReactNode {
  switch (route.page) {
    case 'home':
      return <HomePage />;
    case 'play':
      return (
        <PlayPage
          key={`${route.game}/${route.mode}`}
          game={route.game}
          mode={route.mode}
          query={route.query}
        />
      );
    case 'daily':
      return <DailyPage />;
    case 'versus':
      return <VersusPage query={route.query} />;
    case 'online':
      return <OnlinePage query={route.query} />;
    case 'race':
      return <RacePage query={route.query} />;
    case 'learn':
      return <LearnPage />;
    case 'lesson':
      return <LessonPage key={route.id} id={route.id} />;
    case 'puzzle':
      return <PuzzlePage query={route.query} />;
    case 'editor':
      return <EditorPage query={route.query} />;
    case 'install':
      return <InstallPage />;
    case 'playground':
      return <LoadedPlayground query={route.query} />;
    case 'lab':
      return <LabPage />;
    case 'replay':
      return <ReplayPage query={route.query} />;
    case 'scores':
      return <ScoresPage mode={route.mode} query={route.query} />;
    case 'unknown':
      return <NotFoundPage />;
  }
}

export function App(): ReactNode {
  const route = useRoute();
  const main = useRef<HTMLElement>(null);
  const shownPath = useRef(route.path);
  useBossKey(route);
  useDisguisedTab();

  // A new page starts at its top with the focus in it, as if it had been loaded.
  useEffect(() => {
    if (shownPath.current === route.path) return;
    shownPath.current = route.path;
    scrollTo(0, 0);
    const isFocusInside = main.current?.contains(document.activeElement);
    if (!isFocusInside) main.current?.focus({ preventScroll: true });
  }, [route.path]);

  return (
    <>
      <PageTheme />
      <Header />
      <main ref={main} tabIndex={-1}>
        {pageOf(route)}
      </main>
      <Footer />
    </>
  );
}
