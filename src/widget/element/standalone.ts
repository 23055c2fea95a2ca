// The entry of the single file, for sites that can upload only one.
import { findScriptUrl } from '../api/client/first-requests';
import { defineElement } from './define';

defineElement({ scriptUrl: findScriptUrl(document.currentScript) });
