import './calendar.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../messages/translator.ts';
import { profile } from '../../../platform/browser/profile.ts';
import { saveText } from '../../../storage/saves.ts';
import { type Day, firstOfMonth, monthOf } from '../../shared/colour-match/calendar.ts';
import { useStorageUpdates, useToday } from '../components/hooks.ts';
import { Icon, IconButton } from '../components/icons.tsx';
import { Page } from '../components/page.tsx';
import { gameAddress } from '../shell/router.ts';
import { MedalMark } from './awards.tsx';

/** A day with a result opens that, with its Share and Try again. */
function dayAddress({ date, result, isBegun }: Day): string {
  return !isBegun && result && saveText(profile.store, result.id) ? gameAddress(result.id) : `#/daily/${date}`;
}

export function Calendar(): JSX.Element {
  useStorageUpdates();
  const today = useToday();
  const [monthsBack, setMonthsBack] = useState(0);
  const { title, weekdays, offset, days, streak } = monthOf(profile, firstOfMonth(today, -monthsBack));
  return (
    <Page title={t('daily.calendar')}>
      <p class="streak">
        <Icon name="flame" /> {streak}
      </p>
      <section class="tile calendar">
        <header>
          <IconButton icon="back" label={t('daily.web.earlier')} onPress={() => setMonthsBack(monthsBack + 1)} />
          <h2 aria-live="polite">{title}</h2>
          <IconButton
            icon="forward"
            label={t('daily.web.later')}
            isDisabled={monthsBack === 0}
            onPress={() => setMonthsBack(monthsBack - 1)}
          />
        </header>
        <div class="days">
          {weekdays.map((name) => (
            <small key={name} aria-hidden="true">
              {name}
            </small>
          ))}
          {days.map((day, index) => {
            const style = index === 0 ? { gridColumnStart: offset + 1 } : undefined;
            return day.isFuture ? (
              <span key={day.date} style={style}>
                {index + 1}
              </span>
            ) : (
              <a
                key={day.date}
                href={dayAddress(day)}
                style={style}
                aria-current={day.date === today ? 'date' : undefined}
                data-counts={day.result?.counts}
              >
                <span class="visually-hidden">{day.label}</span>
                <span aria-hidden="true">{index + 1}</span>
                {day.medal && <MedalMark medal={day.medal} />}
                {day.result && <small aria-hidden="true">{t('ui.number', { value: day.result.score })}</small>}
                {day.isBegun && !day.result && <small aria-hidden="true">{t('daily.web.begun')}</small>}
              </a>
            );
          })}
        </div>
      </section>
      <small>{t('daily.web.legend')}</small>
      <small>{t('daily.earlierDays')}</small>
      <a class="button primary" href="#/daily">
        {t('daily.web.playToday')}
      </a>
    </Page>
  );
}
