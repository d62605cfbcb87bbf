import { addons } from 'storybook/manager-api';
import { create } from 'storybook/theming';

addons.setConfig({ panelPosition: 'right', theme: create({ base: 'dark', brandTitle: 'feltkit' }) });

// The bare address opens on a table that can be played, and not on a page of docs.
if (!location.search) history.replaceState(null, '', '?path=/story/pokertable--play');
