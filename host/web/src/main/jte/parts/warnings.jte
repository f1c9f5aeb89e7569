@import dev.parlor.wording.Language
@import dev.parlor.engine.match.Warning
@import java.util.List
@param Language reader
@param List<Warning> warnings
!{int shown = Math.min(30, warnings.size());}
@for(Warning warning : warnings.subList(0, shown))<p class="${warning.aside() ? "quiet" : "warning"}">${reader.words(warning.form())}</p>@endfor
@if(warnings.size() > shown)<p class="warning">${reader.words("web.preview.more", warnings.size() - shown)}</p>@endif
