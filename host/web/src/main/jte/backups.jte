@import dev.parlor.api.Text
@import dev.parlor.core.backup.Snapshot
@import dev.parlor.web.teacher.BackupPages.BackupsPage
@import dev.parlor.wording.Language
@param Language reader
@param BackupsPage page
!{boolean damaged = page.damage().isPresent();}
<h1>${damaged ? reader.words("web.backups.damaged") : page.title(reader)}</h1>
@for(Text notice : page.notice().or(page::trouble).stream().toList())<p id="notice" class="warning" role="status">${reader.words(notice)}</p>@endfor
<section class="card stack">
  <p>${damaged ? reader.words("web.backups.damaged.about") : reader.words("web.backups.about")}</p>
  @if(page.snapshots().isEmpty())<p class="warning">${reader.words("backups.none")}</p>@endif
  <ul id="snapshots" class="rows">
    @for(Snapshot each : page.snapshots())
      <li>
        <span class="mode"><b>${each.when(reader)}</b> ${reader.words(each.reason().inWords())}</span>
        <form method="post" action="/teacher/restore"><button name="snapshot" value="${each.name()}" class="${damaged ? "primary" : "small"}" data-ask="${damaged ? null : reader.words("web.backups.ask", each.when(reader))}">${reader.words("web.restore")}</button></form>
      </li>
    @endfor
  </ul>
</section>
@if(!damaged)
  <form id="second" method="post" action="/teacher/backups" class="card field" data-in-place>
    <label for="folder">${reader.words("web.backups.second")}</label>
    <div class="row"><input id="folder" name="folder" size="40" value="${page.secondFolder().map(Object::toString).orElse("")}" autocomplete="off" spellcheck="false"><button>${reader.words("web.backups.second.set")}</button></div>
    <small>${reader.words("web.backups.second.about")}</small>
  </form>
@endif
<section class="card stack">
  @if(!damaged)<p><a id="backup" class="button" href="/teacher/backup">${reader.words("web.backup")}</a></p>@endif
  <form id="restore" method="post" action="/teacher/restore" enctype="multipart/form-data" class="field">
    <label for="backup-file">${reader.words("web.restore.file")}</label>
    <div class="row"><input id="backup-file" name="file" type="file" accept=".zip,.db" required><button data-ask="${reader.words("web.restore.ask")}">${reader.words("web.restore")}</button></div>
  </form>
  @if(damaged)
    <form method="post" action="/teacher/restore" class="row">
      <button id="empty" name="empty" data-ask="${reader.words("web.backups.empty.ask")}">${reader.words("web.backups.empty")}</button>
      <button id="quit" formaction="/teacher/quit">${reader.words("web.quit")}</button>
    </form>
  @endif
</section>
