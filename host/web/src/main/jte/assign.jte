@import dev.parlor.core.players.Pupil
@import dev.parlor.school.classes.SchoolClass
@import dev.parlor.school.work.Target
@import dev.parlor.web.view.ActivityPage
@import dev.parlor.wording.Language
@import java.util.List
@import java.util.Map
@param Language reader
@param ActivityPage page
!{ActivityPage.Audience audience = page.audience(); String path = page.purpose().path(page.way()); String flaw = page.preview().flatMap(ActivityPage.Preview::flaw).map(reader::words).orElse(""); String amount = "amount-" + audience.target().name();}
@template.parts.purposes(reader, page)
<form id="room" method="post" action="${path}" enctype="multipart/form-data" class="card stack steps" data-in-place data-preview="${path}?preview">
  <%-- Enter in a field presses a form's first button. --%>
  <button class="unseen-text" tabindex="-1" aria-hidden="true" disabled="${audience.classes().isEmpty()}"></button>
  @template.parts.once()
  @template.parts.heading(reader, page.options())
  <section id="what">
    <h2>${reader.words("web.assign.what")}</h2>
    @template.parts.others(reader, page)
    @template.parts.source(reader, page)
    @template.parts.fields(reader, page.options(), @`@template.parts.naming(reader, page)`)
  </section>
  <section id="who">
    <h2>${reader.words("web.assign.who")}</h2>
    @if(audience.classes().isEmpty())
      <p class="warning">${reader.words("web.assign.noClass")} <a href="/teacher/register">${reader.words("web.class.new")}</a></p>
    @else
      <div class="fields"><div class="field">
        <label for="class">${reader.words("web.assign.class")}</label>
        <select id="class" name="class" autocomplete="off">@for(SchoolClass each : audience.classes())<option value="${each.id()}" selected="${each.id() == audience.chosen()}">${reader.words(each.title())}</option>@endfor</select>
      </div></div>
      @if(!audience.groups().isEmpty())
        <fieldset id="groups" class="field">
          <legend>${reader.words("web.assign.groups")}</legend>
          <div class="picks">@for(Map.Entry<String, Boolean> group : audience.groups().entrySet())<label><input type="checkbox" name="group" value="${group.getKey()}" checked="${group.getValue()}"><span><bdi>${group.getKey()}</bdi></span></label>@endfor</div>
        </fieldset>
      @endif
      @if(audience.classes().size() > 1)
        <details id="also" open="${!audience.also().isEmpty()}">
          <summary>${reader.words("web.assign.also")}</summary>
          <div class="picks">@for(SchoolClass each : audience.classes())@if(each.id() != audience.chosen())<label id="also${each.id()}"><input type="checkbox" name="also" value="${each.id()}" checked="${audience.also().contains(each.id())}"><span><bdi>${reader.words(each.title())}</bdi></span></label>@endif@endfor</div>
        </details>
      @endif
      <details id="some" open="${!audience.ticked().isEmpty()}">
        <summary>${audience.ticked().isEmpty() ? reader.words("web.assign.everyone") : reader.words("web.assign.some", audience.ticked().size())}</summary>
        <div class="picks">@for(Pupil pupil : audience.pupils())<label id="tick${pupil.id()}"><input type="checkbox" name="pupil" value="${pupil.id()}" checked="${audience.ticked().contains(pupil.id())}"><span><bdi>${pupil.name()}</bdi></span></label>@endfor</div>
      </details>
    @endif
  </section>
  <section id="how">
    <h2 id="how-title">${reader.words("web.assign.how")}</h2>
    <div class="picks kinds" role="radiogroup" aria-labelledby="how-title">
      <label id="as-practice"><input type="radio" name="kind" value="practice" checked="${!audience.isTest()}"><span>${reader.words("web.assign.practice")}<small>${reader.words("web.assign.practice.about")}</small></span></label>
      @if(flaw.isEmpty() || audience.isTest())<label id="as-test"><input type="radio" name="kind" value="test" checked="${audience.isTest()}"><span>${reader.words("web.assign.test")}<small>${reader.words("web.assign.test.about")}</small></span></label>@endif
    </div>
    @if(!flaw.isEmpty())<p id="flaw" class="${audience.isTest() ? "refusal" : "quiet"}">${flaw}</p>@endif
    @if(!audience.isTest())
      <div id="goal" class="fields">
        <div class="field">
          <label for="target">${reader.words("web.assign.target")}</label>
          <select id="target" name="target">@for(Target.Kind kind : List.of(Target.Kind.TIMES, Target.Kind.MINUTES, Target.Kind.SCORE))<option value="${kind.name()}" selected="${kind == audience.target()}">${reader.words("web.assign.until." + kind)}</option>@endfor</select>
        </div>
        <div class="field">
          <label for="${amount}">${reader.words("web.amount." + audience.target())}</label>
          <input id="${amount}" name="${amount}" value="${audience.amount()}" inputmode="numeric" autocomplete="off" required>
        </div>
        @if(audience.target() == Target.Kind.SCORE)@template.parts.scoring(reader, page.options().choices().scoring())@endif
      </div>
    @endif
  </section>
  <section id="when">
    <h2>${reader.words("web.assign.when")}</h2>
    <div class="fields"><div class="field"><label for="starts">${reader.words("web.assign.starts")}</label><input id="starts" name="starts" type="date" value="${audience.starts()}"></div><div class="field"><label for="due">${reader.words("web.assign.due")}</label><input id="due" name="due" type="date" value="${audience.due()}" required></div></div>
    @template.parts.refusal(audience.refusal().equals(flaw) ? "" : audience.refusal(), "audience-refusal")
  </section>
  @template.parts.preview(reader, page)
  <p id="open" class="row"><button class="primary large" disabled="${audience.classes().isEmpty()}">${audience.isTest() ? reader.words("web.assign.setTest") : reader.words(page.purpose().inWords())}</button></p>
</form>
