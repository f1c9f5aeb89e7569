@import dev.parlor.api.Mark
@import dev.parlor.wording.Language
@import java.util.Optional
@param Language reader
@param Optional<Mark> mark
@if(mark.isPresent())<span class="mark">${reader.words("count.of", mark.get().right(), mark.get().asked())}</span>@endif
