import { useState } from "react";
import { createRoot } from "react-dom/client";
import * as M from "@mui/material";
import { DataGrid } from "@mui/x-data-grid";
import { DatePicker, LocalizationProvider, TimePicker } from "@mui/x-date-pickers";
import { AdapterDayjs } from "@mui/x-date-pickers/AdapterDayjs";
import { SimpleTreeView, TreeItem } from "@mui/x-tree-view";
import dayjs from "dayjs";
import { accounts, cities, drinks, findOwners, print, rows } from "./data.js";

const hidden = { clipPath: "inset(50%)", height: 1, width: 1, overflow: "hidden", position: "absolute" };
const items = (names) =>
  names.map((name) => (
    <M.MenuItem key={name} value={name}>
      {name}
    </M.MenuItem>
  ));
const field = (label) => (params) => <M.TextField {...params} label={label} />;

function App() {
  const [s, setState] = useState({ city: "", drinks: [], tags: [], volume: 20, stars: 0, tab: "Profile" });
  const set = (key, value) => setState((old) => ({ ...old, [key]: value }));
  const [open, setOpen] = useState(null);
  const [anchor, setAnchor] = useState(null);
  const [owners, setOwners] = useState([]);
  const close = () => setOpen(null);
  const [columns] = useState([
    { field: "name", headerName: "Item", width: 150 },
    { field: "total", headerName: "Total", type: "number", editable: true },
    {
      field: "id",
      headerName: "Actions",
      renderCell: ({ row }) => <M.Button onClick={() => set("edit", row.name)}>Edit</M.Button>,
    },
  ]);
  return (
    <M.Stack spacing={2} sx={{ width: 640, m: 3 }}>
      <M.TextField label="Name" required onChange={(e) => set("name", e.target.value)} />
      <M.TextField label="Quantity" type="number" onChange={(e) => set("quantity", e.target.value)} />
      <M.TextField select label="City" value={s.city} onChange={(e) => set("city", e.target.value)}>
        {items(cities)}
      </M.TextField>
      <M.FormControl>
        <M.InputLabel id="drinks">Drinks</M.InputLabel>
        <M.Select
          multiple
          labelId="drinks"
          label="Drinks"
          value={s.drinks}
          onChange={(e) => set("drinks", e.target.value)}
        >
          {items(drinks)}
        </M.Select>
      </M.FormControl>
      <M.Autocomplete
        options={owners}
        filterOptions={(all) => all}
        renderInput={field("Owner")}
        onInputChange={(_, text) => findOwners(text).then(setOwners)}
        onChange={(_, value) => set("owner", value)}
      />
      <M.Autocomplete
        multiple
        options={["Red", "Green", "Blue"]}
        renderInput={field("Tags")}
        onChange={(_, value) => set("tags", value)}
      />
      <M.Autocomplete
        options={accounts}
        renderInput={field("Account")}
        onChange={(_, value) => set("account", value)}
      />
      <DatePicker
        label="Start date"
        referenceDate={dayjs("2031-03-01")}
        onChange={(day) => set("start", day?.format("YYYY-MM-DD"))}
      />
      <TimePicker label="Alarm" onChange={(time) => set("alarm", time?.format("HH:mm"))} />
      <M.FormControlLabel label="Terms" control={<M.Checkbox onChange={(_, on) => set("terms", on)} />} />
      <M.FormControlLabel label="Alerts" control={<M.Switch onChange={(_, on) => set("alerts", on)} />} />
      <M.FormControl>
        <M.FormLabel id="delivery">Delivery</M.FormLabel>
        <M.RadioGroup row aria-labelledby="delivery" onChange={(_, value) => set("delivery", value)}>
          {["Standard", "Express"].map((name) => (
            <M.FormControlLabel key={name} value={name} label={name} control={<M.Radio />} />
          ))}
        </M.RadioGroup>
      </M.FormControl>
      <M.Typography id="volume">Volume</M.Typography>
      <M.Slider aria-labelledby="volume" value={s.volume} onChange={(_, value) => set("volume", value)} />
      <div>
        <M.Typography component="legend">Quality</M.Typography>
        <M.Rating value={s.stars} onChange={(_, value) => set("stars", value)} />
      </div>
      <M.Tabs value={s.tab} onChange={(_, value) => set("tab", value)}>
        {["Profile", "Billing"].map((name) => (
          <M.Tab key={name} value={name} label={name} />
        ))}
      </M.Tabs>
      <M.Accordion>
        <M.AccordionSummary>Advanced</M.AccordionSummary>
        <M.AccordionDetails>
          <M.Button onClick={() => set("cache", "purged")}>Purge cache</M.Button>
        </M.AccordionDetails>
      </M.Accordion>
      <M.Stack direction="row">
        <M.Button aria-haspopup="true" onClick={(e) => setAnchor(e.currentTarget)}>
          File
        </M.Button>
        <M.Button onClick={() => setOpen("dialog")}>Invite</M.Button>
        <M.Button onClick={() => setOpen("drawer")}>Filters</M.Button>
        <M.Button onClick={() => setOpen("toast")}>Archive</M.Button>
        <M.Tooltip title="Copies the link">
          <M.Button>Share</M.Button>
        </M.Tooltip>
        <M.Button component="label">
          Upload CV
          <input type="file" style={hidden} onChange={(e) => set("file", e.target.files[0].name)} />
        </M.Button>
      </M.Stack>
      <M.Menu open={!!anchor} anchorEl={anchor} onClose={() => setAnchor(null)}>
        {["Rename", "Duplicate"].map((name) => (
          <M.MenuItem key={name} onClick={() => (set("menu", name), setAnchor(null))}>
            {name}
          </M.MenuItem>
        ))}
      </M.Menu>
      <M.Dialog open={open === "dialog"} onClose={close}>
        <M.DialogTitle>New member</M.DialogTitle>
        <M.DialogContent>
          <M.TextField
            select
            fullWidth
            margin="dense"
            label="Role"
            defaultValue="Viewer"
            onChange={(e) => set("role", e.target.value)}
          >
            {items(["Viewer", "Admin"])}
          </M.TextField>
        </M.DialogContent>
        <M.DialogActions>
          <M.Button onClick={() => (set("invited", true), close())}>Send</M.Button>
        </M.DialogActions>
      </M.Dialog>
      <M.Drawer open={open === "drawer"} onClose={close}>
        <M.FormControlLabel
          sx={{ m: 2 }}
          label="In stock"
          control={<M.Checkbox onChange={(_, on) => set("stock", on)} />}
        />
      </M.Drawer>
      <M.Snackbar
        open={open === "toast"}
        autoHideDuration={4000}
        onClose={close}
        message="Note archived"
        action={<M.Button onClick={() => (set("undone", true), close())}>Undo</M.Button>}
      />
      <SimpleTreeView onSelectedItemsChange={(_, id) => set("node", id)}>
        <TreeItem itemId="Documents" label="Documents">
          <TreeItem itemId="Invoices" label="Invoices" />
        </TreeItem>
      </SimpleTreeView>
      <div style={{ height: 400 }}>
        <DataGrid
          rows={rows}
          columns={columns}
          checkboxSelection
          disableRowSelectionOnClick
          onSortModelChange={([by]) => set("sort", by?.field)}
          onPaginationModelChange={(m) => set("page", [m.page + 1, m.pageSize])}
          onRowSelectionModelChange={(m) => set("picked", [...m.ids])}
          processRowUpdate={(row) => (set("total", row.total), row)}
        />
      </div>
      <output>{print(s)}</output>
    </M.Stack>
  );
}
createRoot(document.getElementById("app")).render(
  <LocalizationProvider dateAdapter={AdapterDayjs}>
    <App />
  </LocalizationProvider>,
);
