@import dev.parlor.school.classes.SchoolClass
@import dev.parlor.school.sets.QuestionSet
@import dev.parlor.school.sets.SetStore
@import dev.parlor.web.teacher.SetPages.EditorPage
@import dev.parlor.wording.Language
@param Language reader
@param EditorPage page
!{QuestionSet set = page.set(); String path = page.path(); int last = page.after() + page.items().size();}
<div id="head" class="lead"><h1><bdi>${set.title()}</bdi> <small>${reader.words("web.sets.size", set.size())} · <span id="saved" role="status" data-saved="${reader.words("web.editor.saved")}" data-saving="${reader.words("web.editor.saving")}" data-unsaved="${reader.words("web.editor.unsaved")}" data-own></span></small></h1>@template.parts.uses(reader, set)</div>
<details id="about" class="card" open="${!page.own()}">
  <summary>${reader.words("web.editor.about")}</summary>
  <form hidden="${!page.own()}" id="rename" method="post" action="${path}/rename" class="field" data-in-place>
    <label for="title">${reader.words("web.activity.title")}</label>
    <div class="row"><input id="title" name="title" value="${set.title()}" maxlength="100" required><button>${reader.words("web.rename")}</button></div>
  </form>
  <form hidden="${!page.own()}" id="speaks" method="post" action="${path}/language" class="field" data-preview="${path}/language">
    <label for="set-language">${reader.words("option.about.language")}</label>
    @template.parts.languages(reader, "set-language", set.language())
    <small>${reader.words("web.language.about")}</small>
  </form>
  @if(!page.classes().isEmpty())
    <form id="give" method="post" action="${path}/give" data-preview="${path}/give">
      <fieldset class="field">
        <legend>${reader.words("web.editor.give")}</legend>
        <div class="picks">@for(SchoolClass each : page.classes())<label><input type="checkbox" name="class" value="${each.id()}" checked="${page.given().contains(each.id())}"><span><bdi>${reader.words(each.title())}</bdi></span></label>@endfor</div>
      </fieldset>
    </form>
  @endif
  @for(boolean shared : page.shared().filter(any -> page.own()).stream().toList())
    <form id="share" method="post" action="${path}/share" class="picks" data-preview="${path}/share"><label><input type="checkbox" name="shared" checked="${shared}"><span>${reader.words("web.editor.share")}</span></label></form>
  @endfor
  <form id="whole" method="post" class="row">
    @template.parts.once()
    <button formaction="${path}/duplicate">${reader.words("web.editor.duplicate")}</button>
    <a class="button" href="${path}/export">${reader.words("web.export")}</a>
    @if(page.own())<button formaction="${path}/delete" data-ask="${reader.words("web.editor.delete.ask", set.title())}">${reader.words("web.delete")}</button>@endif
  </form>
</details>
@if(!page.own())<p id="theirs" class="warning">${reader.words("web.editor.theirs")}</p>@endif
<fieldset class="plain" disabled="${!page.own()}">
@if(page.clash().isPresent())<p id="clash" data-row="q${page.clash().get()}" hidden>${reader.words("web.editor.clash")}</p>@endif
<template id="answer-row"><li><input type="checkbox" aria-label="${reader.words("web.editor.isRight")}" title="${reader.words("web.editor.isRight")}"><input type="text" dir="auto" autocomplete="off" aria-label="${reader.words("web.room.answer")}"><button type="button" class="small" data-drops aria-label="${reader.words("web.editor.dropRow")}">@template.parts.icon("x")</button></li></template>
<div id="questions" class="card">
  @for(SetStore.Item item : page.items())@template.parts.question(reader, item, path + "/questions/" + item.id(), page.after(), set.size())@endfor
  <form id="append" method="post" action="${path}/append" class="row" data-in-place>
    @if(page.after() > 0)<a class="button" href="${path}?after=${Math.max(0, page.after() - EditorPage.ROWS)}">${reader.words("web.editor.earlier")}</a>@endif
    @if(last < set.size())<a class="button" href="${path}?after=${last}">${reader.words("web.editor.later")}</a>@else<button id="add" class="primary" name="after" value="${page.after()}">${reader.words("web.editor.add")}</button>@endif
    <a class="button" href="/teacher/list?set=${set.id()}">${reader.words("web.editor.more")}</a>
  </form>
</div>
</fieldset>
