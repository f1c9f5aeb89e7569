@import dev.parlor.web.view.Hearing
@import dev.parlor.wording.Language
@param Language reader
@param Hearing hearing
@param String path
<div id="hearing" data-sound="${hearing.sound().orElse(null)}">
  @if(hearing.sound().isPresent())
    <button id="replay" type="button" class="large">@template.parts.icon("volume-2")${reader.words("web.speech.again")}</button>
    <p id="unheard" class="label">${reader.words("web.speech.failed")}</p>
    <noscript><audio controls src="${hearing.sound().get()}"></audio></noscript>
  @else
    <p class="${hearing.instead().isEmpty() ? "question" : "label"}">${hearing.notice()}</p>
    @if(!hearing.instead().isEmpty())<form method="post" action="${path}/again"><input type="hidden" name="any-seed"><button id="instead" name="without-voice" class="primary">${hearing.instead()}</button></form>@endif
  @endif
</div>
