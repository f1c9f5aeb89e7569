@import dev.parlor.school.work.Today
@import dev.parlor.wording.Language
@param Language reader
@param Today.Steps steps
<ol class="agenda">
  @for(Today.Step step : steps.all())
    <li class="${step.done() ? "done" : null}">@template.parts.picture(reader, step.game())<span><b><bdi>${step.title()}</bdi></b> <small>${step.detail()}</small></span>@if(step.done())<span class="tick" role="img" aria-label="${reader.words("web.work.done")}">@template.parts.icon("check")</span>@endif</li>
  @endfor
</ol>
@if(steps.next().isPresent())<form method="post" action="/today" class="sticky"><button id="go-today" class="primary large">@template.parts.icon("play")${steps.isBegun() ? reader.words("web.today.next") : reader.words("options.start")}</button></form>@endif
