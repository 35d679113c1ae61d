import * as languages from '@minofall/react/languages';
import { describeTranslation } from '../../react/src/testing/translation';
import { onlineStrings } from './strings';

const { english, ...translations } = languages;

for (const { locale, online } of Object.values(translations)) {
  describeTranslation({ locale, online }, { locale: english.locale, ...onlineStrings.english });
}
